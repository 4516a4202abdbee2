"""The rank on one of the hosts that two_hosts.sh makes: one_host.py info|table RANK"""

import os
import sys
from pathlib import Path

from aclnn_emu import check, raw
from tests.aclnn.hccl.processes import all_reduce
from tests.aclnn.hccl.ranks import Rank

r, pipe = Rank(0, 2), Path("info")
r.rank = int(sys.argv[2])
if sys.argv[1] == "table":
    r.comm = check(raw.HcclCommInitClusterInfo("table", r.rank))
else:
    info = pipe.read_bytes() if r.rank else check(raw.HcclGetRootInfo())
    if not r.rank:
        pipe.write_bytes(info)
    r.comm = check(raw.HcclCommInitRootInfo(2, info, r.rank))
os.write(1, f"{all_reduce(r)}\n".encode())
r.close()
