heat_template_version: queens

description: Stands in for a load balancer with its port alone, since Neutron gives a floating address only to a real one

parameters:
  name: {type: string}
  vip_subnet: {type: string}
  vip_address: {type: string, default: ""}

conditions:
  any_address: {equals: [{get_param: vip_address}, ""]}

resources:
  port:
    type: OS::Neutron::Port
    properties:
      name: {get_param: name}
      # A subnet cannot be asked for its network, so that is found by name. Only Kuryr's API has a fixed address.
      network:
        str_replace:
          template: {get_param: name}
          params:
            -api: {if: [any_address, -node, -service]}
            -router: -node
      fixed_ips:
        - if: [any_address, {subnet: {get_param: vip_subnet}}, {ip_address: {get_param: vip_address}}]

outputs:
  vip_port_id: {value: {get_resource: port}}
  vip_address: {value: {get_attr: [port, fixed_ips, 0, ip_address]}}
  # Heat wants every attribute of the type that this replaces.
  vip_subnet_id: {value: {get_param: vip_subnet}}
  pools: {value: []}
  flavor_id: {value: ""}
