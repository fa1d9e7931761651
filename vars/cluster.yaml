# The cluster, on any cloud. schema.yaml describes each variable.

cluster_name: "okd-{{ stackc.environment }}"
base_domain: example.com
api_port: 8443

# Nodes
etcd_count: 0
master_count: 1
infra_count: 1
app_count: 2
storage_count: 0

master_labels: {}
infra_labels: {}
app_labels: {}
storage_labels: {}

etcd_options: {}
master_options: {}
infra_options: {}
app_options: {}
storage_options: {}

volume_size: 40
key_name: okd
ssh_user: centos
boot_commands: []
centos_mirror: https://vault.centos.org/7.9.2009
installer_vars: {}
installer_expressions: {}
wait_for_ssh: false

# Networks
network_cidr: 10.0.0.0/20
pod_cidr: 10.128.0.0/14
service_cidr: 172.30.0.0/16

ssh_from: []
api_from: [0.0.0.0/0]
apps_from: [0.0.0.0/0]
node_ports_from: ["{{ network_cidr }}"]

firewall_rules:
  - {role: common, ports: 22, from: "{{ ['cluster'] + ssh_from }}"}
  - {role: common, protocol: icmp, from: "{{ ['cluster'] + ssh_from }}"}
  - {role: etcd, ports: 2379-2380, from: [cluster]}
  - {role: master, ports: 8053, from: [cluster]}                 # service names
  - {role: master, ports: 8053, protocol: udp, from: [cluster]}
  - {role: master, ports: 8444, from: [cluster]}                 # controller metrics
  - {role: node, ports: 4789, protocol: udp, from: [cluster]}    # VXLAN between pods
  - {role: node, ports: 9100, from: [cluster]}                   # node metrics
  - {role: node, ports: 10250, from: [cluster]}                  # kubelet
  - {role: node, ports: 30000-32767, from: "{{ node_ports_from }}"}
  - {role: infra, ports: 1936, from: [cluster]}                  # router metrics
  - {role: storage, ports: 111, from: [cluster]}                 # rpcbind
  - {role: storage, ports: 2222, from: [cluster]}                # SSH into GlusterFS pods
  - {role: storage, ports: 3260, from: [cluster]}                # iSCSI
  - {role: storage, ports: 24007-24010, from: [cluster]}         # GlusterFS daemons
  - {role: storage, ports: 49152-60999, from: [cluster]}         # bricks
extra_firewall_rules: []

# Routers
routers:
  - name: router
router_image: docker.io/openshift/origin-haproxy-router:v3.11.0
router_edits:
  - {key: spec.strategy.rollingParams.maxUnavailable, value: 50%}
