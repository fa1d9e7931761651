# The variables that both clouds share. Each cloud's schema includes this one.
# Patterns end in \z, because $ lets a line break follow.
$schema: https://json-schema.org/draft/2020-12/schema
type: object

properties:
  cluster_name:
    description: The name of the stack, and the prefix of what it creates.
    type: string
    pattern: ^[a-z]([a-z0-9-]{0,30}[a-z0-9])?\z
    errorMessage: the name is part of host names, so it takes up to 32 lower-case letters, digits and inner hyphens
  base_domain:
    description: The cluster's names are under CLUSTER_NAME.BASE_DOMAIN.
    type: string
    pattern: ^[a-z0-9-]+(\.[a-z0-9-]+)+\z
    errorMessage: expected a domain name in lower case, such as example.com
  api_port:
    description: The port of the API and the web console.
    $ref: "#/$defs/port"

  etcd_count:
    description: Servers for etcd alone. With 0, etcd runs on the masters.
    enum: [0, 1, 3, 5, 7, "0", "1", "3", "5", "7"]
    errorMessage: etcd needs an odd number of members, up to 7, to keep a majority; 0 runs it on the masters
  master_count:
    description: Masters. The number must be odd where they run etcd.
    $ref: "#/$defs/positive_count"
  infra_count:
    description: Nodes for the routers and the registry.
    $ref: "#/$defs/positive_count"
  app_count:
    description: Nodes for applications.
    $ref: "#/$defs/count"
  storage_count:
    description: GlusterFS nodes.
    $ref: "#/$defs/count"
    not: {enum: [1, 2, "1", "2"]}
    errorMessage: {not: "GlusterFS keeps three copies, so the count is 0, or 3 or more"}

  master_labels: {description: Further labels of the masters., $ref: "#/$defs/labels"}
  infra_labels: {description: Further labels of the infra nodes., $ref: "#/$defs/labels"}
  app_labels: {description: Further labels of the app nodes., $ref: "#/$defs/labels"}
  storage_labels: {description: Further labels of the storage nodes., $ref: "#/$defs/labels"}

  volume_size:
    description: GiB of each node's volume for containers; 0 keeps them on the root disk.
    $ref: "#/$defs/volume_size"
  volume_device:
    description: The device that this volume appears as.
    $ref: "#/$defs/device"
  key_name:
    description: The existing key pair that may log in to every machine.
    $ref: "#/$defs/text"
  ssh_user:
    description: The user that cloud-init creates and Ansible logs in as.
    type: string
    pattern: ^[a-z_][a-z0-9_-]*\z
  boot_commands:
    description: What each node runs at its first boot, as shell lines or lists of arguments.
    type: array
    items: {type: [string, array], items: {type: string}, minItems: 1}
  centos_mirror:
    description: A copy of the last CentOS 7 release, with its paas repository.
    type: string
    pattern: ^https?://[\w.:/~-]+[\w]\z
  installer_vars:
    description: Further variables of openshift-ansible. They win over the inventory's own, and Ansible takes them as text.
    $ref: "#/$defs/installer_variables"
  installer_expressions:
    description: Variables of openshift-ansible that Ansible works out when it runs, as Jinja without its braces.
    $ref: "#/$defs/installer_variables"
    additionalProperties:
      type: string
      pattern: ^\s*(?!\{\{)\S
      errorMessage: give the expression as text, without {{ and }}
  wait_for_ssh:
    description: Whether deploy waits until the masters answer on port 22.
    type: boolean

  network_cidr: {description: "The nodes' network, whether new or existing.", $ref: "#/$defs/cidr"}
  pod_cidr: {description: The addresses of pods., $ref: "#/$defs/cidr"}
  service_cidr:
    description: The addresses of services.
    $ref: "#/$defs/cidr"
    not: {type: string, pattern: "/(2[5-9]|3[0-2])\\z"}
    errorMessage: {not: services need at least 256 addresses}
  ssh_from: {description: Who may reach the machines by SSH and ping., $ref: "#/$defs/cidrs"}
  api_from: {description: Who may reach the API., $ref: "#/$defs/cidrs"}
  apps_from: {description: Who may reach the routers., $ref: "#/$defs/cidrs"}
  node_ports_from: {description: Who may reach services of the type NodePort., $ref: "#/$defs/cidrs"}
  firewall_rules: {description: The ports that OKD needs., $ref: "#/$defs/firewall_rules"}
  extra_firewall_rules: {description: Your own ports., $ref: "#/$defs/firewall_rules"}

  routers:
    description: The routers in routers.yaml.
    type: array
    minItems: 1
    items: {$ref: "#/$defs/router"}
  router_image: {description: The image of a router that names none., $ref: "#/$defs/text"}
  router_edits: {description: Changes to every router's DeploymentConfig., $ref: "#/$defs/edits"}

$defs:
  text: {type: string, $ref: "#/$defs/text_or_null"}
  text_or_null:
    type: [string, "null"]
    pattern: ^\P{Cc}+\z
    errorMessage: {pattern: expected one line of text}
  pem: {type: string, minLength: 1}
  installer_variables: {type: object, propertyNames: {pattern: "^[A-Za-z_]\\w*\\z"}}
  port: {type: integer, minimum: 1, maximum: 65535}
  device: {type: string, pattern: "^/dev/[\\w/-]+\\z"}
  volume_size: {type: integer, minimum: 0, maximum: 16384}
  name:
    type: string
    pattern: ^[a-z]([a-z0-9-]{0,55}[a-z0-9])?\z
    errorMessage: Kubernetes takes a name of lower-case letters, digits and inner hyphens

  # Digits in a string count too, because that is what -e app_count=5 gives.
  count:
    type: [integer, string]
    minimum: 0
    pattern: ^[0-9]+\z
    errorMessage: a count is a whole number, 0 or more
  positive_count:
    type: [integer, string]
    minimum: 1
    pattern: ^[1-9][0-9]*\z
    errorMessage: a cluster needs at least one master and one infra node, so this count is a whole number from 1

  address:
    type: string
    pattern: ^((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(?!$)|$)){4}\z
    errorMessage: expected an IPv4 address, such as 192.0.2.1
  cidr:
    type: string
    pattern: ^((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(?=\d+[./])|/(?=\d+$))){4}(3[0-2]|[12]?\d)\z
    errorMessage: expected an IPv4 network, such as 192.0.2.0/24
  cidrs: {type: array, items: {$ref: "#/$defs/cidr"}}

  labels:
    type: object
    propertyNames: {$ref: "#/$defs/text"}
    additionalProperties:
      type: string
      pattern: ^\P{Cc}*\z
      errorMessage:
        type: a label's value is a string; put numbers, true and false in quotes
        pattern: a label's value is one line of text

  firewall_rules:
    type: array
    items:
      type: object
      required: [role, from]
      additionalProperties: false
      properties:
        role:
          description: The machines to open; common means all of them.
          enum: [common, etcd, master, node, infra, storage, lb]
        protocol: {description: The default is tcp., enum: [tcp, udp, icmp]}
        ports:
          description: A port, or LOW-HIGH. The default is every port.
          type: [integer, string]
          minimum: 1
          maximum: 65535
          pattern: ^[1-9]\d{0,4}-[1-9]\d{0,4}\z
          errorMessage: ports is a number from 1 to 65535, or a range such as 8000-8080
        from:
          description: Networks, or the word cluster for the cluster's own machines.
          type: array
          items: {if: {const: cluster}, else: {$ref: "#/$defs/cidr"}}

  router:
    type: object
    required: [name]
    additionalProperties: false
    properties:
      name: {description: The name of its DeploymentConfig and Service., $ref: "#/$defs/name"}
      namespace: {description: The default is "default"., $ref: "#/$defs/name"}
      service_account: {description: The default is "router"., $ref: "#/$defs/name"}
      selector: {description: The labels of its nodes. The default picks the infra nodes., $ref: "#/$defs/labels"}
      replicas: {description: The default is one on each of its nodes., type: integer, minimum: 0}
      image: {description: The default is router_image., $ref: "#/$defs/text"}
      ports:
        description: Its ports on the node. The defaults are 80, 443 and 1936.
        type: object
        propertyNames: {enum: [http, https, stats]}
        additionalProperties: {$ref: "#/$defs/port"}
      certificate: {description: "The default certificate as PEM, from a secret.", $ref: "#/$defs/pem"}
      key: {description: "Its key as PEM, from a secret.", $ref: "#/$defs/pem"}
      ca: {description: "Its issuers as PEM, from a secret.", $ref: "#/$defs/pem"}
      edits: {description: "Changes to its DeploymentConfig, after router_edits.", $ref: "#/$defs/edits"}
    allOf:
      - dependentRequired: {certificate: [key]}
        errorMessage: a router's certificate needs its key
      - dependentRequired: {key: [certificate], ca: [certificate]}
        errorMessage: a router's key and ca need a certificate

  edits:
    type: array
    items:
      type: object
      required: [key, value]
      additionalProperties: false
      properties:
        key:
          description: A path such as spec.template.spec.containers[0].env.
          type: string
          pattern: ^[^.\[\]\n]+(\.[^.\[\]\n]+|\[\d+\])*\z
        value: {description: "What to put, append or merge in."}
        action: {description: The default is put., enum: [put, append, update]}
      if: {required: [action], properties: {action: {const: update}}}
      then: {properties: {value: {type: object, errorMessage: the value of an update is a mapping}}}
