# What no run of Ansible can answer: unknowns, refusals and limits. Each case is the tasks of one play on localhost,
# which start at line 3. `errors` and `warnings` are "rule file:line"; `outputs` are the files below out/s/localhost.
- name: an unknown that reaches no output is no fault
  tasks: |
    - {command: id, register: who}
    - set_fact: {both: {known: 1, unknown: "{{ who.stdout }}"}}
    - fail: {msg: no}
      when: who.rc != 0
    - assert: {that: who.rc == 0}
    - copy: {content: "{{ both.known }}", dest: /etc/a}
  outputs: {etc/a: "1"}
- name: default, is defined and rescue hide no unknown, and one run reports them all
  tasks: |
    - {command: id, register: who}
    - copy: {content: "{{ who.stdout | default('x') }}", dest: /etc/a}
    - copy: {content: "{{ ansible_fqdn is defined }}", dest: /etc/b}
    - copy: {content: "{{ [hostvars.localhost] | map(attribute='ansible_eth0', default='x') | first }}", dest: /etc/c}
    - block:
        - copy: {content: "{{ ansible_facts.get('os_family') }}", dest: /etc/d}
      rescue:
        - debug:
    - copy: {content: "{{ lookup('pipe', 'date') }}", dest: /etc/e}
      ignore_errors: true
  errors: [playbook/unknown site.yml:4, playbook/unknown site.yml:5, playbook/unknown site.yml:6, playbook/unknown site.yml:8, playbook/unknown site.yml:11]
- name: a variable file settles facts and results
  values: {who: {stdout: root}, ansible_os_family: RedHat}
  tasks: |
    - {command: id, register: who}
    - copy: {content: "{{ who.stdout }} {{ ansible_facts.os_family }} {{ ansible_become | default('-') }}", dest: /etc/a}
  outputs: {etc/a: root RedHat -}
- name: an unknown that decides a file, unless another condition is false
  tasks: |
    - copy: {content: x, dest: /etc/a}
      when: [ansible_os_family == 'Debian', false]
    - copy: {content: x, dest: /etc/b}
      when: ansible_os_family == 'Debian'
  errors: [playbook/unknown site.yml:6]
- name: a fact that may have been set
  tasks: |
    - set_fact: {size: 1, other: 2}
    - set_fact: {size: 2}
      when: ansible_memtotal_mb > 4096
    - copy: {content: "{{ other }}", dest: /etc/a}
    - copy: {content: "{{ size }}", dest: /etc/b}
  errors: [playbook/unknown site.yml:5]
- name: a variable file with an unknown name leaves other variables known
  files: {vars/Debian.yml: "package: apache2", vars/RedHat.yml: "package: httpd"}
  tasks: |
    - include_vars: "{{ ansible_os_family }}.yml"
    - copy: {content: "{{ port | default(80) }}", dest: /etc/a}
  outputs: {etc/a: "80"}
- name: a variable file with an unknown name makes its variables unknown
  files: {vars/Debian.yml: "package: apache2"}
  tasks: |
    - include_vars: "{{ item }}"
      with_first_found: ["{{ ansible_os_family }}.yml", default.yml]
    - copy: {content: "{{ package | default('x') }}", dest: /etc/a}
  errors: [playbook/unknown site.yml:4]
- name: an include with an unknown name is harmless where no candidate writes
  files: {setup-Debian.yml: "- apt: {name: x}"}
  tasks: |
    - include_tasks: "setup-{{ ansible_os_family }}.yml"
    - copy: {content: x, dest: /etc/a}
  outputs: {etc/a: x}
- name: an include with an unknown name is an error where a candidate writes
  files: {setup-Debian.yml: "- copy: {content: x, dest: /etc/b}"}
  tasks: |
    - include_tasks: "setup-{{ ansible_os_family }}.yml"
  errors: [playbook/unknown site.yml:3]
- name: hosts with unknown names
  tasks: |
    - {os_server: {name: a}, register: made}
    - add_host: {name: "{{ made.server.ip }}", groups: new}
  plays: |
    - hosts: new
      tasks: [{copy: {content: x, dest: /etc/a}}]
  errors: [playbook/unknown site.yml:4]
- name: only leaves out what hangs on an unknown
  stack: "only: [localhost/*/stack.txt]"
  tasks: |
    - {tempfile: {state: directory}, register: work}
    - copy: {content: x, dest: "{{ work.path }}/stack.txt"}
    - {os_server: {name: a}, register: made}
    - copy: {content: "{{ made.id }}", dest: /etc/id}
    - add_host: {name: "{{ made.server.ip }}", groups: new}
    - file: {path: "{{ work.path }}", state: absent}
  plays: |
    - hosts: new
      tasks: [{copy: {content: x, dest: /etc/a}}]
  outputs: {tmp/ansible.stackc/stack.txt: x}
- name: a group with an unknown name
  tasks: |
    - group_by: {key: "os_{{ ansible_distribution }}"}
  plays: |
    - hosts: os_Ubuntu
      tasks: [{copy: {content: x, dest: /etc/a}}]
  errors: [playbook/unknown site.yml:3]
- name: a play that may have ended
  tasks: |
    - meta: end_play
      when: ansible_system != 'Linux'
    - copy: {content: x, dest: /etc/a}
  errors: [playbook/unknown site.yml:4]
- name: a handler that may be notified
  tasks: |
    - {package: {name: x}, notify: write}
  plays: "  handlers: [{name: write, copy: {content: x, dest: /etc/a}}]"
  errors: [playbook/unknown site.yml:4]
- name: a file on the host is unknown
  tasks: |
    - {stat: {path: /etc/passwd}, register: found}
    - copy: {content: "{{ found.stat.exists }}", dest: /etc/a}
  errors: [playbook/unknown site.yml:4]
- name: an edited output stays, with a warning
  tasks: |
    - copy: {content: x, dest: /etc/a}
    - lineinfile: {path: /etc/a, line: y}
  warnings: [playbook/edited-output site.yml:4]
  outputs: {etc/a: x}
- name: a rescue that only a module's failure would start
  tasks: |
    - block: [{command: "false"}]
      rescue:
        - copy: {content: x, dest: /etc/a}
  warnings: [playbook/left-out site.yml:5]
- name: older syntax
  files: {old.yml: "- copy: content={{ a }} dest=etc/a force=\"yes\"\n  sudo: yes\n  register: r\n- copy: content=b dest=etc/b\n  when: r | changed\n"}
  tasks: |
    - include: old.yml a=1
  outputs: {etc/a: "1", etc/b: b}
- name: an include that never ends
  files: {again.yml: "- include_tasks: again.yml"}
  tasks: |
    - include_tasks: again.yml
  errors: [limit again.yml:1]
- name: an import that never ends
  files: {again.yml: "- import_tasks: again.yml"}
  tasks: |
    - import_tasks: again.yml
  errors: [limit again.yml:1]
- name: a role that depends on itself
  files: {roles/r/meta/main.yml: "dependencies: [r]"}
  tasks: |
    - import_role: {name: r}
  errors: [playbook/invalid roles/r/meta/main.yml:1]
- name: a dest that climbs
  tasks: |
    - copy: {content: x, dest: /etc/../../a}
  errors: [confinement site.yml:3]
- name: a source outside the project
  tasks: |
    - copy: {src: /etc/passwd, dest: /etc/a}
  errors: [confinement site.yml:3]
- name: a host whose name climbs
  tasks: |
    - add_host: {name: ../../x}
  plays: |
    - hosts: all
      tasks: [{copy: {content: x, dest: /etc/a}}]
  errors: [playbook/unsupported site.yml:5]
- name: a million hosts
  stack: "inventory: hosts"
  files: {hosts: "[web]\nh[0:999]-[0:999]\n"}
  tasks: |
    - debug:
  errors: [limit hosts:2]
- name: an inventory script
  stack: "inventory: hosts.py"
  files: {hosts.py: "#!/usr/bin/env python\n"}
  tasks: |
    - debug:
  errors: [inventory/dynamic hosts.py:1]
- name: what ansible-inventory lists
  stack: "inventory: hosts.json"
  files: {hosts.json: '{"_meta": {"hostvars": {"b": {"t": {"__ansible_unsafe": "{{ x }}"}}}}, "all": {"children": ["web"]}, "web": {"hosts": ["b", "a"]}}'}
  tasks: |
    - copy: {content: "{{ groups.all }} {{ hostvars.b.t }}", dest: /etc/a}
  outputs: {etc/a: "['b', 'a'] {{ x }}"}
- name: tags
  stack: "tags: [a, b]\n    skip_tags: b"
  tasks: |
    - {copy: {content: x, dest: /etc/a}, tags: a}
    - {copy: {content: x, dest: /etc/b}, tags: [a, b]}
    - {copy: {content: x, dest: /etc/c}}
  outputs: {etc/a: x}
- name: only tells from the known part of a name that a file is not wanted
  stack: "only: [localhost/heat/*]"
  tasks: |
    - copy: {content: x, dest: /heat/a}
    - copy: {content: x, dest: "/etc/{{ ansible_hostname }}"}
    - add_host: {name: "{{ ansible_fqdn }}", groups: new}
  plays: |
    - hosts: new
      tasks: [{copy: {content: x, dest: /etc/a}}]
  outputs: {heat/a: x}
- name: only cannot tell where the unknown part may match
  stack: "only: [localhost/heat/*]"
  tasks: |
    - copy: {content: x, dest: "/heat/{{ ansible_hostname }}"}
  errors: [playbook/unknown site.yml:3]
- name: a change to a list or dict that an unknown stops is not lost with its result
  tasks: |
    - copy: {content: "{% set l = [] %}{% set _ = l.append(ansible_fqdn) %}l={{ l }}", dest: /etc/a}
    - copy: {content: "{% set d = {} %}{% set _ = d.update(a=ansible_fqdn) %}d={{ d }}", dest: /etc/b}
    - copy: {content: "{% set d = {'a': []} %}{% set _ = d.get(ansible_fqdn).append(1) %}d={{ d }}", dest: /etc/c}
    - copy: {content: "{% set l = [2, 1] %}{% set _ = l.sort(reverse=ansible_fips) %}l={{ l }}", dest: /etc/d}
    - copy:
        content: "{% set n = namespace(a=1) %}{% macro m() %}{% if ansible_fips %}{% set n.a = 2 %}{% endif %}{% endmacro %}{% set _ = m() %}a={{ n.a }}"
        dest: /etc/e
  errors: [playbook/unknown site.yml:3, playbook/unknown site.yml:4, playbook/unknown site.yml:5, playbook/unknown site.yml:6, playbook/unknown site.yml:8]
- name: a call that is unknown and changes nothing may go unused
  values: {both: {known: 1, unknown: "{{ ansible_fqdn }}"}}
  tasks: |
    - copy: {content: "{% set a = ansible_fqdn.split('.') %}{% set b = 'a.b'.split(ansible_fqdn) %}x", dest: /etc/a}
    - copy: {content: "{% macro m() %}{{ ansible_fqdn }}{% endmacro %}{% set a = m() %}x", dest: /etc/b}
    - copy: {content: "{% set _ = both.pop('unknown') %}d={{ both }}", dest: /etc/c}
  outputs: {etc/a: x, etc/b: x, etc/c: "d={'known': 1}"}
- name: a filter or lookup takes no unknown part for a value of another type
  values:
    low: {log: {sinks: "{{ ansible_mounts }}"}}
    users: [{name: a, keys: {ssh: [k]}}, "{{ ansible_local }}"]
    owners: [{name: a, keys: "{{ ansible_local }}"}]
  tasks: |
    - copy: {content: "v={{ low | combine({'log': {'sinks': ['a'], 'n': 1}}, recursive=true, list_merge='append') }}", dest: /etc/a}
    - copy: {content: "v={{ [[1], [2]] | intersect([[ansible_memtotal_mb]]) }}", dest: /etc/b}
    - copy: {content: "v={{ users | json_query('[*].name') }}", dest: /etc/c}
    - copy: {content: "v={{ query('subelements', owners, 'keys.ssh', {'skip_missing': true}) }}", dest: /etc/d}
  errors: [playbook/unknown values.json:1, playbook/unknown site.yml:4, playbook/unknown values.json:1, playbook/unknown values.json:1]
- name: combine replaces an unknown that it would not merge
  values: {low: {log: {sinks: "{{ ansible_mounts }}"}}}
  tasks: |
    - copy: {content: "v={{ low | combine({'log': {'sinks': ['a'], 'n': 1}}, recursive=true) }}", dest: /etc/a}
  outputs: {etc/a: "v={'log': {'sinks': ['a'], 'n': 1}}"}
- name: a mapping that is merged over an unknown is unknown
  files: {RedHat.yml: "d: {a: 1}\n", more.yml: "d: {b: 2}\n"}
  tasks: |
    - include_vars: "{{ ansible_os_family }}.yml"
    - include_vars: {file: more.yml, hash_behaviour: merge}
    - copy: {content: "d={{ d }}", dest: /etc/a}
  errors: [playbook/unknown site.yml:3]
- name: what only stackc lacks is caught by nothing that catches Ansible's failures
  files: {tagged.yml: "s: !!set {a}\n"}
  tasks: |
    - include_vars: tagged.yml
    - block:
        - copy: {content: "{{ 'ab' | regex_search('(a)?(?(1)b|c)') }}", dest: /etc/a}
        - copy: {content: "{{ 'a' | hash('ripemd160') }}", dest: /etc/b}
        - copy: {content: "v={{ '!!set {a}' | from_yaml }}", dest: /etc/c}
        - copy: {content: "{{ [1] | to_yaml(version=[1, 1]) }}", dest: /etc/d}
        - copy: {content: "v={{ s }}", dest: /etc/e}
      rescue:
        - copy: {content: fallback, dest: /etc/a}
    - {copy: {content: "{{ 'db' is resolvable }}", dest: /etc/f}, ignore_errors: true}
    - copy: {content: "v={{ lookup('file', '~root/a', errors='ignore') }}", dest: /etc/g}
    - copy: {content: "{% set l = [] %}{% set _ = l.append(lipsum()) %}l={{ l }}", dest: /etc/h}
    - {copy: {content: "v={{ (2 ** 2000) | log }}", dest: /etc/i}, ignore_errors: true}
  errors:
    - template/evaluation site.yml:5
    - template/evaluation site.yml:6
    - template/evaluation site.yml:7
    - template/evaluation site.yml:8
    - vars/invalid tagged.yml:1
    - template/evaluation site.yml:12
    - template/evaluation site.yml:13
    - template/evaluation site.yml:14
    - template/evaluation site.yml:15
- name: what stackc lacks is no fault where no output needs it, and what Ansible lacks is rescued
  tasks: |
    - set_fact: {found: "{{ 'db' is resolvable }}"}
    - block: [{copy: {content: "{{ 'a' | hash('sha7') }}", dest: /etc/a}}]
      rescue: [{copy: {content: fallback, dest: /etc/a}}]
  outputs: {etc/a: fallback}
