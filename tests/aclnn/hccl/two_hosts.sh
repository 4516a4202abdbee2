# two_hosts.sh PYTHON info|table, in a network namespace of its own. It makes a second, and joins the
# two with a cable. Each has one rank, on its device 0.
set -e
mkfifo started cabled info
rank="$1 -m tests.aclnn.hccl.one_host $2"
unshare --net sh -ec "echo >started; read _ <cabled
    ip address add 10.0.0.2/24 dev second; ip link set second up
    HCCL_SOCKET_IFNAME='^lo' $rank 1" &
read _ <started
ip link add first type veth peer name second netns $!
ip address add 10.0.0.1/24 dev first
ip link set first up
echo >cabled
HCCL_IF_IP=10.0.0.1 $rank 0
wait $!
