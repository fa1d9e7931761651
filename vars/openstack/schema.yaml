$schema: https://json-schema.org/draft/2020-12/schema
$ref: ../schema.yaml
unevaluatedProperties: false

properties:
  cloud:
    description: The entry of clouds.yaml to deploy to. With null, OS_CLOUD or the OS_ variables decide.
    $ref: ../schema.yaml#/$defs/text_or_null
  image: {description: The CentOS 7 image of every group that names none., $ref: "../schema.yaml#/$defs/text"}
  flavor: {description: The flavor of every group that names none., $ref: "../schema.yaml#/$defs/text"}
  gluster_volume_size: {description: GiB of each storage node's GlusterFS volume., type: integer, minimum: 1}
  gluster_device:
    description: The device that this volume appears as, where it follows a volume for containers.
    $ref: ../schema.yaml#/$defs/device

  provider_network:
    description: An existing network to put the servers on. With null, the stack makes a network and a router.
    $ref: ../schema.yaml#/$defs/text_or_null
  provider_subnet:
    description: The subnet of provider_network. Octavia and LBaaS need it.
    $ref: ../schema.yaml#/$defs/text_or_null
  external_network:
    description: The network of the router's gateway and of floating addresses.
    $ref: ../schema.yaml#/$defs/text
  floating_ip:
    description: Whether load balancers, and groups that do not say otherwise, get floating addresses.
    type: boolean
  allocation_pool:
    description: The part of network_cidr that Neutron gives out. With null, all of it.
    type: [object, "null"]
    required: [start, end]
    additionalProperties: false
    properties:
      start: {description: The first address., $ref: "../schema.yaml#/$defs/address"}
      end: {description: The last address., $ref: "../schema.yaml#/$defs/address"}
  name_servers:
    description: The DNS servers of the new network. With none, the cloud's own.
    type: array
    uniqueItems: true
    items: {$ref: "../schema.yaml#/$defs/address"}
  network_plugin:
    description: What connects the pods.
    if: {const: flannel}
    then:
      not: {}
      errorMessage: no playbook of the 3.11 installer sets Flannel up, so pods would have no network; use openshift-sdn or kuryr
    else: {enum: [openshift-sdn, kuryr]}
  data_cidr:
    description: Not read. It was Flannel's network, and older variable files may still set it.
    $ref: ../schema.yaml#/$defs/cidr
  flat_security_group:
    description: Whether one security group holds every rule, in place of one for each role.
    type: boolean
  load_balancer:
    description: What stands before the masters and the routers. With none, clients go to the first of each.
    enum: [octavia, lbaas, vm, none]

  resolve_heat_outputs:
    description: Whether the outputs list every server. Without them, the inventory reaches servers by their names in DNS.
    type: boolean
  new_nodes: {description: Nodes and masters that the installer has yet to add., $ref: "#/$defs/members"}
  new_etcd: {description: Servers that have yet to join etcd., $ref: "#/$defs/members"}

  etcd_options: {description: Settings of the etcd servers alone., $ref: "#/$defs/options"}
  master_options: {description: Settings of the masters alone., $ref: "#/$defs/options"}
  infra_options: {description: Settings of the infra nodes alone., $ref: "#/$defs/options"}
  app_options: {description: Settings of the app nodes alone., $ref: "#/$defs/options"}
  storage_options: {description: Settings of the storage nodes alone., $ref: "#/$defs/options"}
  lb_options: {description: Settings of the load balancer VM alone., $ref: "#/$defs/options"}

$defs:
  options:
    type: object
    additionalProperties: false
    properties:
      hostname_prefix:
        description: What stands before the number in its host names. The default is the group's name.
        type: string
        pattern: ^[a-z]([a-z0-9-]*[a-z0-9])?\z
        errorMessage: a host name takes lower-case letters, digits and inner hyphens
      flavor: {description: In place of flavor., $ref: "../schema.yaml#/$defs/text"}
      image: {description: In place of image., $ref: "../schema.yaml#/$defs/text"}
      floating_ip: {description: In place of floating_ip., type: boolean}
      volume_size:
        description: In place of volume_size. For etcd and lb the default is 0, and nothing mounts the volume.
        $ref: ../schema.yaml#/$defs/volume_size
      server_group_policy:
        description: How Nova spreads the group over hypervisors.
        enum: [affinity, anti-affinity, soft-affinity, soft-anti-affinity]
      remove:
        description: Members to delete, such as app-3. Heat replaces them unless the count falls too.
        $ref: "#/$defs/members"
  members:
    type: array
    uniqueItems: true
    items:
      type: string
      pattern: ^[a-z][a-z0-9-]*-(0|[1-9][0-9]*)(\.[a-z0-9.-]+)?\z
      errorMessage: name a member by its host name, such as app-3
