# OpenStack's own variables. schema.yaml describes each one.

cloud: null
image: CentOS-7-x86_64-GenericCloud-2009
flavor: m1.xlarge
volume_device: /dev/vdb
gluster_volume_size: 200
gluster_device: /dev/vdc

provider_network: null
provider_subnet: null
external_network: public
floating_ip: "{{ provider_network is none }}"
allocation_pool: null
name_servers: []
network_plugin: openshift-sdn
flat_security_group: false

load_balancer: none
lb_options: {}

resolve_heat_outputs: true
new_nodes: []
new_etcd: []
