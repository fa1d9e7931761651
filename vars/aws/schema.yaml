$schema: https://json-schema.org/draft/2020-12/schema
$ref: ../schema.yaml
unevaluatedProperties: false

properties:
  region:
    description: Where to deploy.
    type: string
    pattern: ^[a-z]{2}(-[a-z]+)+-[0-9]\z
    errorMessage: expected a region, such as eu-west-1
  template_bucket:
    description: An existing S3 bucket, which deploy needs once the template is past 51,200 bytes.
    type: [string, "null"]
    pattern: ^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]\z
  ami: {description: The CentOS 7 image of every group that names none., $ref: "#/$defs/ami"}
  instance_type: {description: The type of every group that names none., $ref: "#/$defs/instance_type"}
  root_volume_size: {description: GiB of each instance's root disk., type: integer, minimum: 10, maximum: 2047}

  vpc:
    description: An existing VPC, whose range network_cidr must give. With null, the stack makes one.
    type: [object, "null"]
    required: [id, subnets]
    additionalProperties: false
    properties:
      id: {description: The VPC., type: string, pattern: "^vpc-[0-9a-f]+\\z"}
      subnets:
        description: Public subnets that give instances public addresses, one in each zone.
        type: array
        minItems: 1
        uniqueItems: true
        items: {type: string, pattern: "^subnet-[0-9a-f]+\\z"}
      security_groups:
        description: Existing groups for every instance and load balancer. The stack then makes none.
        type: array
        minItems: 1
        uniqueItems: true
        items: {type: string, pattern: "^sg-[0-9a-f]+\\z"}
  zone_count: {description: The availability zones of a new VPC., type: integer, minimum: 1, maximum: 4}
  hosted_zone_id:
    description: The Route 53 zone to put the records in. With null, the load balancers' own names are used.
    type: [string, "null"]
    pattern: ^Z[A-Z0-9]+\z

  iam_certificate:
    description: A certificate for the public API, to upload to IAM. Only plan and deploy read the files.
    type: [object, "null"]
    additionalProperties: false
    properties:
      certificate_file: {description: The certificate as PEM., $ref: "../schema.yaml#/$defs/text"}
      key_file: {description: Its key as PEM., $ref: "../schema.yaml#/$defs/text"}
      chain_file: {description: Its issuers as PEM., $ref: "../schema.yaml#/$defs/text"}
    allOf:
      - required: [certificate_file, key_file]
        errorMessage: a certificate needs its key; give both certificate_file and key_file
  certificate_arn:
    description: A certificate for the public API that is already in ACM or IAM.
    type: [string, "null"]
    pattern: ^arn:[\w-]+:(acm|iam):[\w:/+=.@-]+\z
  registry_bucket:
    description: Whether the registry keeps its images in a new S3 bucket, which outlives the stack.
    type: boolean

  provisioner_ami: {description: The CentOS 7 image of the provisioner., $ref: "#/$defs/ami"}
  provisioner_applies_routers:
    description: Whether the provisioner applies routers.yaml, which the stack then holds, so it must have no secret.
    type: boolean
  provisioner_instance_type: {description: The type of the provisioner., $ref: "#/$defs/instance_type"}
  provisioner_spot_price:
    description: The most to pay for the provisioner, in dollars an hour. With null, it runs on demand.
    type: [string, number, "null"]
    pattern: ^[0-9]+(\.[0-9]+)?\z
    exclusiveMinimum: 0.001
  ssh_key_parameter:
    description: The SecureString in Parameter Store that holds the private half of key_name.
    type: string
    pattern: ^(/[\w.-]+)+\z
  log_retention_days:
    description: How long the log group keeps events.
    enum: [1, 3, 5, 7, 14, 30, 60, 90, 120, 150, 180, 365, 400, 545, 731, 1096, 1827, 2192, 2557, 2922, 3288, 3653]

  installer_tag: {description: "The tag of openshift-ansible. Before 3.11.347, an install drains every node.", $ref: "#/$defs/version"}
  ansible_tag: {description: "The tag of Ansible, which also supplies ec2.py.", $ref: "#/$defs/version"}
  boto_tag: {description: "The tag of boto, for ec2.py.", $ref: "#/$defs/version"}
  aws_cli_version: {description: The version of the AWS command line., $ref: "#/$defs/version"}
  ssm_agent_version: {description: The version of the SSM agent., $ref: "#/$defs/version"}

  master_options: {description: Settings of the masters alone., $ref: "#/$defs/options"}
  infra_options: {description: Settings of the infra nodes alone., $ref: "#/$defs/options"}
  app_options: {description: Settings of the app nodes alone., $ref: "#/$defs/options"}

  etcd_count: &no_group
    description: Always 0 on AWS.
    enum: [0, "0"]
    errorMessage: the AWS stack has only master, infra and app groups, and runs etcd on the masters
  storage_count: *no_group
  etcd_options: &no_options {description: Always empty on AWS., const: {}}
  storage_options: *no_options

$defs:
  ami: {type: string, pattern: "^ami-([0-9a-f]{8}|[0-9a-f]{17})\\z"}
  instance_type: {type: string, pattern: "^[a-z0-9-]+\\.[a-z0-9-]+\\z"}
  version:
    type: string
    pattern: ^[\w.-]*[0-9]+\.[0-9]+\.[0-9][\w.-]*\z
    errorMessage: every download is pinned, so give an exact version
  options:
    type: object
    additionalProperties: false
    properties:
      instance_type: {description: In place of instance_type., $ref: "#/$defs/instance_type"}
      ami: {description: In place of ami., $ref: "#/$defs/ami"}
      volume_size: {description: In place of volume_size., $ref: "../schema.yaml#/$defs/volume_size"}
