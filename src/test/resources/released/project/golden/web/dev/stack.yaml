heat_template_version: 2018-08-31
parameters:
  size: {type: number}
  token: {type: string, hidden: true}
resources:
  net: {type: OS::Neutron::Net}
  subnet:
    type: OS::Neutron::Subnet
    properties: {network: {get_resource: net}, cidr: 10.0.0.0/24}
  boot:
    type: OS::Heat::SoftwareConfig
    properties:
      config: {str_replace: {template: {get_file: boot.sh}, params: {TOKEN: {get_param: token}}}}
  data: {type: OS::Cinder::Volume, properties: {size: {get_param: size}}}
outputs:
  size: {value: {get_param: size}}
