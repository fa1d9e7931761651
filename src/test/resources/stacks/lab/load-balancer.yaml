heat_template_version: queens

description: Stands in for a load balancer with its port alone, since Neutron gives a floating address only to a real one

parameters:
  name: {type: string}
  vip_subnet: {type: string}
  vip_address: {type: string, default: ""}

conditions:
  any_address: {equals: [{get_param: vip_address}, ""]}

resources:
  subnet:
    type: OS::Neutron::Subnet
    external_id: {get_param: vip_subnet}
  port:
    type: OS::Neutron::Port
    properties:
      name: {get_param: name}
      network: {get_attr: [subnet, network_id]}
      fixed_ips:
        - if: [any_address, {subnet: {get_param: vip_subnet}}, {ip_address: {get_param: vip_address}}]

outputs:
  vip_port_id: {value: {get_resource: port}}
  vip_address: {value: {get_attr: [port, fixed_ips, 0, ip_address]}}
