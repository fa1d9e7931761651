$schema: http://json-schema.org/draft-07/schema#
title: stackc.yaml
type: object
required: [stacks]
additionalProperties: false
properties:
  stacks:
    description: The stacks, by name.
    type: object
    additionalProperties: {$ref: "#/definitions/stack"}
  version: {description: The version of this file's format., enum: [1, "1", 2, "2"]}
  name: {description: The project's name. It tags the stacks; version 2 needs it., type: string}
  policies: {$ref: "#/definitions/policies"}
  filters: {description: Jinja files in which each macro is a filter., $ref: "#/definitions/strings"}
  allow:
    description: What templates may read outside the project.
    type: object
    additionalProperties: false
    properties:
      env: {description: Environment variables., $ref: "#/definitions/strings"}
      paths: {description: Files and folders., $ref: "#/definitions/strings"}
  rules: {$ref: "#/definitions/rules"}
  known_types: {$ref: "#/definitions/known_types"}
definitions:
  strings:
    type: [array, string, "null"]
    items: {type: string}
  conditions:
    type: [array, string, boolean]
    items: {type: [string, boolean]}
  rules:
    description: The severity of rules, by id.
    type: object
    additionalProperties: {enum: [error, warning, "off", false]}
  policies:
    description: Policy files, folders of them, and packs such as "stackc:security".
    $ref: "#/definitions/strings"
  known_types:
    description: Resource types to accept without a schema; * matches any text.
    $ref: "#/definitions/strings"
  stack:
    type: object
    oneOf: [{required: [files]}, {required: [playbook]}]
    additionalProperties: false
    properties:
      files:
        description: Each output path, with its template.
        type: object
        additionalProperties:
          oneOf: [{type: string}, {$ref: "#/definitions/file"}]
      vars: {description: Variable files or folders; later ones win., $ref: "#/definitions/strings"}
      environments:
        description: Each environment, with the variable files that it lays over the stack's; or a pattern for one file each.
        type: [object, string]
        additionalProperties: {$ref: "#/definitions/strings"}
      overrides: {description: Variable files that win over the environment's., $ref: "#/definitions/strings"}
      search_path: {description: Folders for includes and lookups., $ref: "#/definitions/strings"}
      inputs:
        description: Other stacks' outputs and stored parameters, as variables.
        type: object
        additionalProperties: {$ref: "#/definitions/input"}
      vars_schema: {description: A JSON Schema for the resolved variables., type: string}
      secrets:
        description: Variables whose values come from a file or the environment.
        type: object
        additionalProperties: {$ref: "#/definitions/secret"}
      explore:
        description: The values that explore tries, by variable.
        type: object
        additionalProperties: {type: array, minItems: 1}
      exclude: {description: Conditions for combinations that explore leaves out., $ref: "#/definitions/conditions"}
      heat_release: {description: The oldest OpenStack release that must accept the stack., type: [string, number]}
      deploy: {$ref: "#/definitions/deploy"}
      rules: {$ref: "#/definitions/rules"}
      known_types: {$ref: "#/definitions/known_types"}
      policies: {$ref: "#/definitions/policies"}
      depends_on: {description: Targets that are deployed before this one., $ref: "#/definitions/strings"}
      playbook: {description: An Ansible playbook whose files are the outputs., type: string}
      inventory: {description: "Inventory files or folders, or hosts with commas.", $ref: "#/definitions/strings"}
      host: {description: "With files: the host whose inventory variables the templates get.", type: string}
      only: {description: Patterns for the playbook's outputs that are wanted., $ref: "#/definitions/strings"}
      tags: {description: The tags of the tasks to run., $ref: "#/definitions/strings"}
      skip_tags: {description: The tags of the tasks to skip., $ref: "#/definitions/strings"}
      limit: {description: Patterns for the hosts to run on., $ref: "#/definitions/strings"}
      jinja: {$ref: "#/definitions/jinja"}
  jinja:
    description: Settings for templates that were written for plain Jinja.
    type: object
    additionalProperties: false
    properties:
      trim_blocks: {description: Whether the newline after a block tag is dropped., type: [boolean, string]}
      lstrip_blocks: {description: Whether the spaces before a block tag are dropped., type: [boolean, string]}
      keep_trailing_newline: {description: Whether a template's last newline is kept., type: [boolean, string]}
      newline_sequence: {description: The line end to write., type: string}
      block_start_string: {description: What opens a block tag., type: string}
      block_end_string: {description: What closes a block tag., type: string}
      variable_start_string: {description: What opens an expression., type: string}
      variable_end_string: {description: What closes an expression., type: string}
      comment_start_string: {description: What opens a comment., type: string}
      comment_end_string: {description: What closes a comment., type: string}
      line_statement_prefix: {description: What starts a line that is a statement., type: string}
      line_comment_prefix: {description: What starts a line that is a comment., type: string}
  file:
    type: object
    required: [template]
    additionalProperties: false
    properties:
      template: {description: The template's path., type: string}
      kind:
        description: How the output is checked. Detected from name and content otherwise.
        enum: [heat, heat-environment, cloudformation, cloud-config, inventory, ec2-ini, ini, yaml, json, xml, text, network-config, user-data, script]
      engine: {description: The template language., enum: [jinja, jinjava, terraform, copy]}
      vars: {description: This file's own variables., type: object}
      when: {description: Conditions under which the file is written., $ref: "#/definitions/conditions"}
      schema: {description: A JSON Schema that the output must satisfy., type: string}
      mode: {description: 'Permissions, such as "0644".', type: [string, integer]}
  input:
    type: object
    oneOf: [{required: [from]}, {required: [stack]}, {required: [ssm]}]
    additionalProperties: false
    properties:
      from: {description: The target whose outputs these are., type: string}
      stack: {description: A live stack that is not of this project., type: string}
      ssm: {description: "A parameter of Systems Manager, or a path that holds several.", type: string}
      file: {description: Where outputs --save keeps them for offline commands., type: string}
  secret:
    type: object
    additionalProperties: false
    oneOf: [{required: [file]}, {required: [env]}]
    properties:
      file: {description: The file that holds the secret., type: string}
      env: {description: The environment variable that holds the secret., type: string}
      version: {description: Changes the stand-in when it changes., type: [string, number]}
      sample: {description: The stand-in's text., type: [string, number]}
  deploy:
    description: How the stack is submitted. Its values are templates over the target's variables.
    type: object
    additionalProperties: false
    properties:
      template: {description: The output to submit; its kind picks the cloud., type: string}
      name: {description: The stack's name in the cloud., type: string}
      parameters: {description: The stack's parameters., type: [object, string]}
      tags: {description: The stack's tags., type: [object, array, string]}
      cloud: {description: "Heat: the entry of clouds.yaml.", type: string}
      environment_files: {description: "Heat: environment files.", $ref: "#/definitions/strings"}
      rollback: {description: "Heat: whether a failure is rolled back.", type: [boolean, string]}
      profile: {description: "AWS: the profile.", type: string}
      account: {description: "AWS: the only account that may be used.", type: [string, integer]}
      region: {description: "AWS: the region.", type: string}
      bucket: {description: "AWS: the bucket for large and nested templates.", type: string}
      capabilities: {description: "AWS: further capabilities.", $ref: "#/definitions/strings"}
      role: {description: "AWS: the service role that CloudFormation acts with.", type: string}
      termination_protection: {description: "AWS: whether the stack refuses to be deleted.", type: [boolean, string]}
      stack_policy: {description: "AWS: the file of the stack's policy.", type: string}
      notifications: {description: "AWS: the topics that get the stack's events.", $ref: "#/definitions/strings"}
      locked: {description: Deploy only what equals golden/., type: [boolean, string]}
      wait_for:
        description: What to wait for after a deployment.
        type: [array, string]
        items: {$ref: "#/definitions/wait"}
  wait:
    type: object
    additionalProperties: false
    properties:
      hosts: {description: Hosts whose port must answer., $ref: "#/definitions/strings"}
      instances: {description: Tags of EC2 instances that must be running., type: [object, string]}
      count: {description: How many such instances., type: [integer, string]}
      port: {description: The TCP port., type: [integer, string]}
      search_regex: {description: What the port's banner must match., type: string}
      timeout: {description: Seconds to wait., type: [number, string]}
      when: {description: Conditions under which to wait., $ref: "#/definitions/conditions"}
