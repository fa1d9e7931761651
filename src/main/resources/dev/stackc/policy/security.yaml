# The pack stackc:security. docs/policies.md describes each rule.

- id: open-port
  for: OS::Neutron::SecurityGroup
  each: resource.draft.rules | default([])
  let:
    # SSH, Telnet, RDP, VNC, WinRM, Docker and etcd; then SQL Server, Oracle, MySQL, Redshift, PostgreSQL,
    # CouchDB, Redis, Cassandra, Elasticsearch, memcached and MongoDB.
    guarded: &guarded >-
      [22, 23, 3389, 5900, 5985, 5986, 2375, 2376, 2379, 2380,
       1433, 1521, 3306, 5439, 5432, 5984, 6379, 9042, 9200, 9300, 11211, 27017]
    rule: item
    # Heat passes remote_group_id on only in this mode.
    restricted: rule.remote_mode == 'remote_group_id'
    reached: &neutron-reached >-
      guarded | select('>=', rule.port_range_min | default(0, true) | int)
      | select('<=', rule.port_range_max | default(65535, true) | int) | list
  require: &neutron-require >-
    rule.direction != 'ingress'
    or rule.protocol | default('', true) | lower not in ['', 'any', '0', 'tcp', '6']
    or not reached
    or restricted
    or not (rule.remote_ip_prefix | default('/0', true)).endswith('/0')
  message: &open-message >-
    {{ resource.address }} opens {{ 'port ' ~ reached[0] if reached | length == 1 else 'ports ' ~ reached[:4] | join(', ') }}{{
    ' and more' if reached | length > 4 else '' }} to the world

- id: open-port
  for: OS::Neutron::SecurityGroupRule
  let:
    guarded: *guarded
    rule: resource.draft
    restricted: rule.remote_group is defined and rule.remote_group
    reached: *neutron-reached
  require: *neutron-require
  message: *open-message

- id: open-port
  for: [AWS::EC2::SecurityGroup, AWS::EC2::SecurityGroupIngress]
  each: resource.draft if resource.type.endswith('Ingress') else resource.draft.SecurityGroupIngress | default([])
  let:
    guarded: *guarded
    protocol: item.IpProtocol | default('') | lower
    reached: >-
      guarded if protocol in ['-1', 'all'] else [] if protocol not in ['tcp', '6'] else
      guarded | select('>=', item.FromPort | default(0) | int) | select('<=', item.ToPort | default(65535) | int) | list
  require: not reached or not ((item.CidrIp | default('')).endswith('/0') or (item.CidrIpv6 | default('')).endswith('/0'))
  message: *open-message

- id: public-bucket
  for: OS::Swift::Container
  require: >-
    resource.draft['X-Container-Read'] | default('') is not search('[.](r|ref|referer|referrer)[ ]*:[ ]*[*]|[*]:[*]')
    and '*:*' not in resource.draft['X-Container-Write'] | default('')
  message: "{{ resource.address }} is open to everybody"

- id: public-bucket
  for: AWS::S3::Bucket
  require: resource.properties.AccessControl | default('') not in ['PublicRead', 'PublicReadWrite', 'AuthenticatedRead']
  message: "{{ resource.address }} is open to everybody"

- id: public-bucket
  for: AWS::S3::BucketPolicy
  each: &statements resource.draft.PolicyDocument.Statement | default([])
  let:
    anybody: &anybody item.Principal | default('') == '*' or '*' in [item.Principal.AWS | default([])] | flatten
    # That a request uses TLS says nothing of who sends it.
    conditional: &conditional >-
      item.Condition | default({}) | dict2items | map(attribute='value') | map('list') | flatten
      | map('lower') | reject('in', ['aws:securetransport', 's3:tlsversion']) | list
  require: item.Effect | default('') != 'Allow' or conditional or not (anybody or item.NotPrincipal is defined)
  message: "{{ resource.address }} opens a bucket to everybody"

- id: unencrypted-storage
  for: AWS::EC2::Volume
  when: resource.platform == 'cloudformation'
  require: resource.properties.SnapshotId is defined or resource.properties.Encrypted | default(false)
  message: "{{ resource.address }} is not encrypted; set Encrypted: true"

- id: unencrypted-storage
  for: [AWS::EC2::Instance, AWS::EC2::LaunchTemplate, AWS::AutoScaling::LaunchConfiguration]
  when: resource.platform == 'cloudformation'
  let:
    machine: &machine >-
      resource.properties.LaunchTemplateData | default({}) if resource.type.endswith('Template') else resource.properties
  each: machine.BlockDeviceMappings | default([])
  require: item.Ebs is undefined or item.Ebs.SnapshotId is defined or item.Ebs.Encrypted | default(false)
  message: "a disk of {{ resource.address }} is not encrypted; set Ebs.Encrypted: true"

- id: unencrypted-storage
  for: [AWS::RDS::DBInstance, AWS::RDS::DBCluster, AWS::DocDB::DBCluster, AWS::Neptune::DBCluster]
  let:
    # These take their encryption from a cluster, a source or a snapshot.
    inherits: >-
      resource.properties | list | select('match', '.*Snapshot(Identifier|Arn)|Source(DB|Db)|ReplicationSource') | list
      or (resource.type.endswith('Instance') and resource.properties.DBClusterIdentifier is defined)
      or resource.properties.EngineMode | default('') == 'serverless'
  require: inherits or resource.properties.StorageEncrypted | default(false)
  message: "{{ resource.address }} is not encrypted; set StorageEncrypted: true"

- id: unencrypted-storage
  for: [AWS::EFS::FileSystem, AWS::Redshift::Cluster]
  require: resource.properties.Encrypted | default(false)
  message: "{{ resource.address }} is not encrypted; set Encrypted: true"

- id: unencrypted-storage
  for: [AWS::OpenSearchService::Domain, AWS::Elasticsearch::Domain]
  require: resource.properties.EncryptionAtRestOptions.Enabled | default(false)
  message: "{{ resource.address }} is not encrypted; set EncryptionAtRestOptions.Enabled: true"

- id: wildcard-iam
  for: [AWS::IAM::Policy, AWS::IAM::ManagedPolicy, AWS::IAM::RolePolicy, AWS::IAM::UserPolicy, AWS::IAM::GroupPolicy]
  each: *statements
  let: &wildcards
    actions: "[item.Action | default([])] | flatten"
    everywhere: "'*' in [item.Resource | default([])] | flatten"
  require: &no-wildcard >-
    item.Effect | default('') != 'Allow'
    or not ('*' in actions or '*:*' in actions
    or (everywhere and (item.NotAction is defined or actions | select('match', '[^:]+:[*]$') | list)))
  message: &wildcard-message >-
    {{ resource.address }} allows {{ actions | select('match', '(.*:)?[*]$') | join(', ') or 'all but some actions' }}{{
    ' on every resource' if everywhere else '' }}

- id: wildcard-iam
  for: [AWS::IAM::Role, AWS::IAM::User, AWS::IAM::Group]
  each:
    - resource.draft.Policies | default([])
    - item.PolicyDocument.Statement | default([])
  let: *wildcards
  require: *no-wildcard
  message: *wildcard-message

- id: wildcard-trust
  for: AWS::IAM::Role
  each: resource.draft.AssumeRolePolicyDocument.Statement | default([])
  let: {anybody: *anybody, conditional: *conditional}
  require: item.Effect | default('') != 'Allow' or conditional or not anybody
  message: "anybody with an AWS account can assume {{ resource.address }}"

- id: imdsv1
  for: [AWS::EC2::Instance, AWS::EC2::LaunchTemplate, AWS::AutoScaling::LaunchConfiguration]
  when: resource.platform == 'cloudformation'
  let:
    machine: *machine
    options: machine.MetadataOptions | default({})
  require: >-
    options.HttpTokens | default('') == 'required' or options.HttpEndpoint | default('') == 'disabled'
    or (machine.LaunchTemplate is defined and options.HttpTokens is undefined)
  message: "{{ resource.address }} answers IMDSv1; set MetadataOptions.HttpTokens: required"

- id: secret-in-user-data
  for:
    - OS::Nova::Server
    - OS::Heat::CloudConfig
    - OS::Heat::SoftwareConfig
    - OS::Heat::MultipartMime
    - AWS::EC2::Instance
    - AWS::AutoScaling::LaunchConfiguration
  let:
    key: >-
      {'Server': 'user_data', 'CloudConfig': 'cloud_config', 'SoftwareConfig': 'config', 'MultipartMime': 'parts'}
      .get(resource.type.split('::')[2], 'UserData')
    data: resource.draft[key] | default('')
    hidden: resource.secrets[key] is defined
    text: &text >-
      data | b64decode if data | string is match('[A-Za-z0-9+/]+={0,2}$') and data | trim | length is divisibleby 4 else data | string
    # A project's secret, a private key, an AWS access key, a secret that CloudFormation fills in, or a password written out.
    telltale: &telltale >-
      'stackc-stand-in|-----BEGIN [A-Z ]*PRIVATE KEY|(?<![A-Z0-9])A[KS]IA[A-Z2-7]{16}(?![A-Z0-9])|[{][{]resolve:(secretsmanager|ssm-secure):'
      ~ '|(?i:(password|plain_text_passwd|secret_access_key)["\x27]?[ ]*[:=][ ]*["\x27]?'
      ~ '(?!stackc-unknown|true|false|none|null|yes|no\\b|random)[a-z0-9][^\\s"\x27]{3})'
  require: &no-secret not hidden and text is not search(telltale)
  message: &secret-message "the user data of {{ resource.address }} holds a secret, which any process on the machine can read"

- id: secret-in-user-data
  for: AWS::EC2::LaunchTemplate
  let:
    hidden: resource.secrets.LaunchTemplateData.UserData is defined
    data: resource.draft.LaunchTemplateData.UserData | default('')
    text: *text
    telltale: *telltale
  require: *no-secret
  message: *secret-message

- id: data-not-retained
  for: [OS::Cinder::Volume, OS::Swift::Container, OS::Manila::Share, OS::Trove::Instance, OS::Trove::Cluster]
  require: resource.settings.external_id is defined or resource.settings.deletion_policy | default('') | lower in ['retain', 'snapshot']
  message: "{{ resource.address }} is deleted with its stack; set deletion_policy: Retain"
  severity: warning

- id: data-not-retained
  for:
    - AWS::EC2::Volume
    - AWS::S3::Bucket
    - AWS::EFS::FileSystem
    - AWS::FSx::FileSystem
    - AWS::RDS::DBInstance
    - AWS::RDS::DBCluster
    - AWS::DocDB::DBCluster
    - AWS::Neptune::DBCluster
    - AWS::Redshift::Cluster
    - AWS::DynamoDB::Table
    - AWS::DynamoDB::GlobalTable
    - AWS::OpenSearchService::Domain
    - AWS::Elasticsearch::Domain
  when:
    - resource.platform == 'cloudformation'
    # The data of a cluster's instance is the cluster's.
    - not (resource.type.endswith('DBInstance') and resource.properties.DBClusterIdentifier is defined)
  let:
    # RDS takes a last snapshot unless it is told not to.
    usual: "'Snapshot' if resource.type.startswith('AWS::RDS::') else 'Delete'"
  require: resource.settings.DeletionPolicy | default(usual) != 'Delete'
  message: "{{ resource.address }} is deleted with its stack; set DeletionPolicy: Retain"
  severity: warning
