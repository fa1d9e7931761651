# Model-written files, each with all that validate must say about it: "rule line:column message".
- name: hosts
  text: |
    [web]
    web[01:03].example.org:2222 role="a b" # comment
    db-[a:c] ansible_port=22
    [2001:db8::1]:22
    2001:db8::2
    [tag_filled_later]
    [site:children]
    web
    tag_filled_later
    later
    [later]
    [all:vars]
    greeting=hello world
  finds: []
- name: hosts
  text: "[masters]\n[cluster:children]\nmastres\n"
  finds: ['inventory/undefined-group 3:1 the child group "mastres" is not defined']
- name: hosts
  text: "[web]\na\n[wbe:vars]\nx=1\n"
  finds: ['inventory/undefined-group 3:2 these are the variables of "wbe", but there is no such group']
- name: hosts
  text: "[a:children]\nb\n[b:children]\na\n"
  finds: ["inventory/cycle 4:1 a group holds itself: a -> b -> a"]
- name: hosts
  text: "[a:children]\nall\n"
  finds: ['inventory/cycle 2:1 "all" holds every group, so no group can hold it']
- name: hosts
  text: "[a]\nh[01:100]\n"
  finds: ["inventory/range 2:1 a range that starts with a leading zero needs bounds of the same length"]
- name: hosts
  text: "[a]\nh[z:a]\n"
  finds: ["inventory/range 2:1 a range of letters cannot run backwards"]
- name: hosts
  text: "[a]\nh[1:c]\n"
  finds: ["inventory/range 2:1 the bounds of a range must be both numbers or both letters"]
- name: hosts
  text: "[a]\nh[1-3]\n"
  finds: ["inventory/range 2:1 a range must be [first:last] or [first:last:step]"]
- name: hosts
  text: "[a]\nh[3:1]\n"
  finds: ["inventory/ignored 2:1 the range [3:1] runs backwards, so it gives no host"]
- name: hosts
  text: "[a]\nh label=two words\n"
  finds: ["inventory/syntax 2:13 expected name=value after the host"]
- name: hosts
  text: "[a]\nh label='open\n"
  finds: ["inventory/syntax 2:3 this quote is never closed"]
- name: hosts
  text: "[a]\nh\n[a:var]\nx=1\n"
  finds: ['inventory/syntax 3:1 ":var" is not a kind of section']
- name: hosts
  text: "[a b]\nh\n[c:children]\n"
  finds: ["inventory/syntax 1:1 a section must be [name], [name:children] or [name:vars], without spaces"]
- name: hosts
  text: "[a]\nh\n[a:vars]\nflag\n"
  finds: ["inventory/syntax 4:1 expected name=value under [a:vars]"]
- name: hosts
  text: "[a]\nh on=True\n[a:vars]\non=true\n"
  finds: ['inventory/value-type 2:3 "on" is a boolean here, but a string under :vars']
- name: hosts
  text: "[a]\nh release=\"3.10\"\n"
  finds: ["inventory/value-type 2:3 on a host's line the quotes are taken off, so \"release\" is a number"]
- name: inventory.yml
  text: "all:\n  children:\n    web:\n      hosts:\n        w[1:2]: {port: 80}\n    empty:\n"
  finds: []
- name: inventory.yml
  text: "all:\n  hosts: [a, b]\n"
  finds: ['inventory/syntax 2:10 "hosts" must be a mapping, not a list']
- name: inventory.yml
  text: "a:\n  children:\n    b:\n      children:\n        a:\n"
  finds: ["inventory/cycle 5:9 a group holds itself: a -> b -> a"]
- name: inventory.yml
  text: "all:\n  hosts:\n    h:\n  var: {a: 1}\n"
  finds: ['inventory/ignored 4:3 Ansible skips "var": a group holds only hosts, children and vars']
- name: etc/hosts
  text: "127.0.0.1 localhost localhost.localdomain\n"
  finds: []
- name: ec2.ini
  text: "[ec2]\nregions = us-east-1,eu-west-1\nregions_exclude = cn-north-1, us-gov-west-1\nrds: no\ninstance_filters = tag:a=b&tag:c=d,x=y\n[credentials]\n"
  finds: []
- name: ec2.ini
  text: "[ec2]\nregions = us-east1\nroute53 = Flase\ncache_max_age = soon\ninstance_filters = tag:Name\ngroup_by_regoin = True\n"
  finds:
    - 'ec2-ini/region 2:11 "us-east1" is not a known region'
    - 'ec2-ini/value 3:11 "route53" must be True or False'
    - 'ec2-ini/value 4:17 "cache_max_age" must be a whole number of seconds'
    - "ec2-ini/filter 5:20 a filter must be name=value"
    - 'ec2-ini/unknown-key 6:1 ec2.py does not read "group_by_regoin" in [ec2]'
- name: ec2.ini
  text: "[ec2]\nregions = us-west-9\n"
  finds: ['ec2-ini/unknown-value 2:11 "us-west-9" is not a known region']
- name: ec2.ini
  text: "regions = all\n"
  finds: ["ec2-ini/syntax 1:1 this setting stands before any section; start with [ec2]"]
- name: my.ini
  text: "[server]\nskip-networking\nlist = a\n  b\n[client\nx = 1\nx = 2\n"
  finds:
    - "ini/syntax 5:1 a section's header must be a name between [ and ]"
    - 'ini/duplicate-key 7:1 "x" is set twice in [server]'
- name: a.xml
  text: "<a>\n  <b></c>\n</a>\n"
  finds: ['xml/syntax 2:8 not well-formed XML: The element type "b" must be terminated by the matching end-tag "</b>"']
- name: a.xml
  text: "<!DOCTYPE a [<!ENTITY e SYSTEM 'absent.txt'>]>\n<a>&e;</a>\n"
  finds: ['xml/external-entity 1:45 the external entity "e" is not read, so its text is not checked']
- name: a.json
  text: "{\"a\": 1,\n \"a\": 2}\n"
  finds: ['json/duplicate-key 2:2 "a" is a duplicate key; this one replaces the earlier']
- name: a.yaml
  text: "a: 1\n---\nb: 1\nb: 2\n"
  finds: ['yaml/duplicate-key 4:1 "b" is a duplicate key; this one replaces the earlier']
- name: a.yaml
  text: "a:\n\tb: 1\n"
  finds: ["yaml/syntax 2:1 not valid YAML: a tab cannot indent or separate here; use spaces"]
- name: a.yaml
  text: "e: \"\U0001F600\U0001F600\"\nb: *nowhere\n"
  finds: ["yaml/syntax 2:4 the alias *nowhere names no anchor that ends before it"]
- name: a.yaml
  text: "a: \0\n"
  finds: ["file/encoding 1:1 this is binary data, not text"]
- name: a.yaml
  text: "\n"
  finds: ["file/unreadable 1:1 this file is empty, so there is nothing to validate"]
- name: user-data
  text: "#!/bin/sh\nruncmd: no\n"
  finds: []
- name: user-data
  text: "## template: jinja\n#cloud-config\nhostname: {{ v1.instance_id }}\n"
  finds: []
- name: user-data
  text: "packages: [git]\n"
  finds: ["cloud-config/header 1:1 the header #cloud-config is missing"]
- name: user-data
  text: "# cloud-config\npackages: [git]\n"
  finds: ["cloud-config/header 1:1 the header is misspelt: it must be #cloud-config"]
- name: user-data
  text: "# managed\n#cloud-config\npackages: [git]\n"
  finds: ["cloud-config/header 2:1 #cloud-config must be the first line"]
- name: user-data
  text: "\uFEFF#cloud-config\npackages: [git]\n"
  finds: ["cloud-config/header 1:1 a byte-order mark stands before the header"]
- name: user-data
  text: "#cloud-config\n"
  finds: ["cloud-config/structure 1:1 cloud-config must be a mapping, but this is empty"]
- name: user-data
  text: "#cloud-config\na: 1\n---\nb: 2\n"
  finds: ["yaml/syntax 3:1 a second YAML document starts here, but only one is expected"]
- name: user-data
  text: |
    #cloud-config
    apt_update: true
    pakages: [git]
    runcmd:
      - echo done: yes
    write_files:
      - pth: /a
      - {path: /b, permissions: 644}
      - {path: /c, encoding: b64, content: "not base64!"}
  finds:
    - 'cloud-config/deprecated 2:1 "apt_update" is deprecated since cloud-init 22.2'
    - 'cloud-config/unknown-key 3:1 "pakages" is not a key of cloud-config'
    - 'cloud-config/command 5:5 this command became a mapping, because it holds ": "'
    - 'cloud-config/unknown-key 7:5 an item of "write_files" takes no "pth"'
    - "cloud-config/permissions 8:29 permissions must be a quoted string; this number is mode 01204"
    - "cloud-config/undecodable 9:40 this content does not decode as b64"
- name: user-data
  text: |
    #cloud-config
    write_files:
      - path: /etc/ansible/hosts
        content: |
          [nodes:children]
          missing
      - path: /etc/quoted.yaml
        content: "a: 1\na: 2\n"
      - {path: /etc/encoded.yaml, encoding: b64, content: YTogMQphOiAyCg==}
      - {path: /etc/part.json, append: true, content: "]"}
  finds:
    - 'inventory/undefined-group 6:7 the child group "missing" is not defined'
    - 'yaml/duplicate-key 8:21 "a" is a duplicate key; this one replaces the earlier'
    - 'yaml/duplicate-key 9:55 "a" is a duplicate key; this one replaces the earlier'
- name: a.yaml
  text: "a: \"\U0001F600\"\nb: \a\n"
  finds: ["yaml/syntax 2:4 YAML does not allow the character U+0007"]
- name: user-data
  text: "#cloud-config\nrepo_update: true\n"
  finds: ["cloud-config/tolerated 2:1 \"repo_update\" is read only by one vendor's images"]
- name: user-data
  text: |
    #cloud-config
    write_files:
      - path: /etc/cloud/cloud.cfg.d/99-site.cfg
        content: |
          #cloud-config
          datasource_list: [Ec2]
      - path: /srv/pillar/site.yml
        content: |
          {% if big %}
          size: 9
          {% endif %}
      - path: /etc/ansible/all-hosts.yml
        content: |
          - become: true
            hosts: all
      - path: /etc/hosts.allow
        content: "[fe80::]/64: ALL\n"
      - path: /etc/vhosts.ini
        content: "[site]\nroot = /var/www\n"
      - path: /etc/php.d/site.ini
        content: "extension=a.so\nextension=b.so\n[uwsgi]\nenv = A=1\nenv = B=2\n"
  finds: []
- name: plain.ini
  text: "a = 1\na = 2\n"
  finds: ['ini/duplicate-key 2:1 "a" is set twice']
