# A Heat environment for a cloud that has Neutron, but no Nova, Cinder or Octavia.
resource_registry:
  "OS::Nova::*": OS::Heat::None
  "OS::Cinder::*": OS::Heat::None
  OS::Octavia::LoadBalancer: load-balancer.yaml
  OS::Octavia::Listener: OS::Heat::None
  OS::Octavia::Pool: OS::Heat::None
  OS::Octavia::PoolMember: OS::Heat::None
  OS::Octavia::HealthMonitor: OS::Heat::None
