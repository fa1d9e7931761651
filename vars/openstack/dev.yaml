# The smallest cluster: one master, which also runs etcd, and no load balancer.

ssh_from: [203.0.113.0/24]  # replace with the addresses that you work from
flavor: m1.large
installer_vars:
  openshift_disable_check: memory_availability,disk_availability
