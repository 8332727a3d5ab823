# From bare Debian 13 hosts to a running site, and from one release to the next: see docs/operator/deploying.md.
# Every host runs a node. The first is the front, which also runs nginx and, in a cluster, Redis.

- name: Prepare, while the site goes on as it is
  hosts: all
  become: true
  any_errors_fatal: true
  vars_files: [vars.yaml]
  tasks:
    - ansible.builtin.import_tasks: tasks/survey.yaml
    - ansible.builtin.import_tasks: tasks/packages.yaml
    - ansible.builtin.import_tasks: tasks/release.yaml
    - ansible.builtin.import_tasks: tasks/formats.yaml
    - ansible.builtin.import_tasks: tasks/services.yaml
    - ansible.builtin.import_tasks: tasks/firewall.yaml
      vars:
        admitted: "{{ members | union(deployed.members | default([])) }}"
    - ansible.builtin.import_tasks: tasks/redis.yaml
    - ansible.builtin.include_tasks: tasks/certificate.yaml
      when: is_front
    - ansible.builtin.import_tasks: tasks/data.yaml

- name: Start the release, one node at a time
  hosts: all
  serial: 1
  become: true
  gather_facts: false
  vars_files: [vars.yaml]
  tasks:
    - when: not failure
      block:
        - ansible.builtin.include_tasks: tasks/node.yaml
          vars:
            running: "{{ wanted }}"
      rescue:
        - name: Read why it did not come up
          ansible.builtin.command: journalctl --unit livetiming --output cat --lines 15 --no-pager
          register: journal
          changed_when: false
        - name: Call the deploy off
          ansible.builtin.set_fact:
            called_off: "{{ [target ~ ' did not come up on ' ~ inventory_hostname ~ ':'] + (ansible_failed_result.stderr_lines | default([]) or journal.stdout_lines) }}"
          delegate_to: "{{ front }}"
          delegate_facts: true

- name: Put the data back, if the release failed and may have rewritten it
  hosts: all
  become: true
  gather_facts: false
  any_errors_fatal: true
  vars_files: [vars.yaml]
  tasks:
    - ansible.builtin.include_tasks: tasks/put-back.yaml
      vars:
        backup: "{{ backups }}/last-of-{{ deployed.release }}.tar.gz"
      when: failure | length > 0 and raised | length > 0

- name: Go back, if the release failed
  hosts: all
  serial: 1
  become: true
  gather_facts: false
  vars_files: [vars.yaml]
  tasks:
    - ansible.builtin.include_tasks: tasks/node.yaml
      vars:
        running: "{{ was }}"
      when: failure | length > 0 and was | length > 0
    - name: Stop a node that has nothing to go back to
      ansible.builtin.systemd: { name: livetiming, state: stopped, enabled: false }
      when: failure | length > 0 and not was

- name: Open the site
  hosts: all
  become: true
  gather_facts: false
  any_errors_fatal: true
  vars_files: [vars.yaml]
  tasks:
    - name: Say that the release failed
      ansible.builtin.fail:
        msg: "{{ failure + (['The site is back on ' ~ deployed.release ~ '.'] if deployed else []) }}"
      run_once: true
      when: failure | length > 0
    - ansible.builtin.include_tasks: tasks/nginx.yaml
      when: is_front
    - name: Let the viewers of a removed host move to the others
      ansible.builtin.wait_for: { timeout: "{{ nginx_grace_seconds + 1 }}" }
      when: is_front and (deployed.members | default([]))[1:] | difference(members) | length > 0
    - ansible.builtin.import_tasks: tasks/firewall.yaml
      vars:
        admitted: "{{ members }}"
    - ansible.builtin.import_tasks: tasks/finish.yaml
