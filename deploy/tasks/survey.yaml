- name: Look at what is here
  ansible.builtin.stat: { path: "{{ item }}", get_checksum: false }
  loop:
    - /etc/livetiming/deployed.json
    - /etc/livetiming/redis-password
    - /proc/net/if_inet6
    - "{{ data }}/archive"
    - /etc/livetiming/node.yaml
  register: found
  no_log: true

- name: Read the last deploy
  ansible.builtin.slurp: { src: /etc/livetiming/deployed.json }
  register: last
  when: found.results[0].stat.exists
  no_log: true

- name: Take note of it
  ansible.builtin.set_fact:
    was: "{{ last.content | b64decode | from_json if last.content is defined else {} }}"
    has_redis: "{{ found.results[1].stat.exists }}"
    has_ipv6: "{{ found.results[2].stat.exists }}"
    has_data: "{{ found.results[3].stat.exists }}"
    has_joined: "{{ found.results[4].stat.exists }}"
    private_address: "{{ address | default(ansible_host) if groups.all | length > 1 else '127.0.0.1' }}"
  no_log: true

- name: Check the hosts and the inventory
  ansible.builtin.fail: { msg: "{{ faults }}" }
  when: faults | length > 0
  vars:
    faults: "{{ checks | rejectattr('holds') | map(attribute='else') | list }}"
    checks:
      - holds: "{{ ansible_facts.distribution == 'Debian' and ansible_facts.distribution_major_version | int >= 13 }}"
        else: This needs Debian 13 or later, whose Node is new enough.
      - holds: "{{ ansible_play_hosts_all | length == groups.all | length }}"
        else: Leave out --limit. The hosts are deployed together.
      - holds: "{{ site_domain is match('([a-z0-9-]+[.])+[a-z0-9-]+$') }}"
        else: Name the site, without https://, as in -e domain=timing.example.org
      - holds: "{{ is_front or not was.is_front | default(false) }}"
        else: This host has been the front, so keep it on the inventory's first line.
      - holds: "{{ is_front or has_joined or not has_data }}"
        else: This host has another site's data in {{ data }}. Move that away before it joins.
      - holds: "{{ ansible_facts.architecture == hostvars[front].ansible_facts.architecture }}"
        else: All hosts need the same kind of processor as the front, which builds the releases.
      - holds: >-
          {{ groups.all | length == 1 or private_address in ansible_facts.all_ipv4_addresses
             and private_address is match('(10|192[.]168|172[.](1[6-9]|2[0-9]|3[01])|100[.](6[4-9]|[7-9][0-9]|1[01][0-9]|12[0-7]))[.]') }}
        else: The hosts talk unencrypted, so they need a private network. Add this host's address on it to its line, as in address=10.0.0.2
      - holds: "{{ not rolling_back | default(false) or deployed.previous | default('') != '' }}"
        else: There is no earlier release to go back to. To deploy one, give site.yaml -e release=TAG
      - holds: "{{ settings is not defined or settings_path is file }}"
        else: There is no file {{ settings | default('') }}.
      - holds: "{{ restore is not defined or restore_path is file }}"
        else: There is no file {{ restore | default('') }}.
