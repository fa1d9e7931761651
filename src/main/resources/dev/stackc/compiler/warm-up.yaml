heat_template_version: 2016-10-14
parameters:
  name: {type: string, default: a}
  labels: {type: json, default: "{}"}
resources:
  net:
    type: OS::Neutron::Net
    properties:
      name: {str_replace: {template: N-net, params: {N: {get_param: name}}}}
  subnet:
    type: OS::Neutron::Subnet
    properties: {network: {get_resource: net}, cidr: 10.0.0.0/24}
  firewall:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
      - {protocol: tcp, port_range_min: 22, port_range_max: 22}
  servers:
    type: OS::Heat::ResourceGroup
    properties:
      resource_def:
        type: OS::Nova::Server
        properties:
          image: a
          flavor: a
          networks: [{subnet: {get_resource: subnet}}]
          user_data_format: RAW
          user_data: "#cloud-config\nwrite_files: [{path: /a, content: b}]\n"
outputs:
  names: {value: {get_attr: [servers, name]}}
