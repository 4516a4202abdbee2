"""The half-precision conversions that C programs get without starting Python."""

import numpy as np

from tests.support import generator, run

PROGRAM = """
#include <dlfcn.h>
#include <stdio.h>
#include "acl/acl.h"
int main(void) {
    FILE *in = fopen("floats", "rb"), *narrow = fopen("narrow", "wb"), *wide = fopen("wide", "wb");
    for (float x; fread(&x, 4, 1, in);) fwrite(&(aclFloat16){aclFloatToFloat16(x)}, 2, 1, narrow);
    for (int i = 0; i < 65536; i++) fwrite(&(float){aclFloat16ToFloat(i)}, 4, 1, wide);
    return dlsym(RTLD_DEFAULT, "Py_Initialize") != NULL;
}
"""


def test_every_half_and_every_tie_agree_with_numpy(homes, tmp_path):
    halves = np.arange(65536).astype("u2").view("f2")
    with np.errstate(all="ignore"):
        exact = halves.astype("f4")
        ties = np.append((exact[:-1] + exact[1:]) / 2, np.float32([65520, -65520]))
        drawn = generator(0).integers(2**32, size=50_000, dtype="u4").view("f4")
        beside = [np.nextafter(ties, np.float32(end)) for end in (-np.inf, np.inf)]
        floats = np.concatenate([exact, ties, *beside, drawn])
        nearest = floats.astype("f2")
    floats.tofile(tmp_path / "floats")
    (tmp_path / "main.c").write_text(PROGRAM)
    include, lib = homes["aclnn"] / "include", homes["aclnn"] / "lib64"
    flags = "-D_GNU_SOURCE", f"-I{include}", f"-L{lib}", f"-Wl,-rpath,{lib}", "-lascendcl", "-ldl"
    assert run("cc", "main.c", *flags, cwd=tmp_path).stderr == ""
    assert run(tmp_path / "a.out", cwd=tmp_path).returncode == 0
    for name, wanted in (("narrow", nearest), ("wide", exact)):
        got, number = np.fromfile(tmp_path / name, wanted.dtype), ~np.isnan(wanted)
        assert np.array_equal(np.isnan(got), ~number)
        assert got[number].tobytes() == wanted[number].tobytes()
