# The cases in which the data itself is moved. An ordinary deploy meets none of them.

- name: Restore a backup
  when: restore is defined
  vars:
    # Named by its content, so that a second run knows it.
    restored: "{{ backups }}/restored-{{ hostvars[front].offered.stat.checksum }}"
  block:
    - name: Look at the backup
      ansible.builtin.stat: { path: "{{ restore_path }}", follow: true }
      register: offered
      when: is_front
      delegate_to: localhost
      become: false
    - name: See whether it has been restored
      ansible.builtin.stat: { path: "{{ restored }}.done" }
      register: done
      when: is_front
    - when: not hostvars[front].done.stat.exists
      block:
        - name: Ask before replacing data
          ansible.builtin.fail:
            msg: This host has data, which the backup would replace. The site is as it was. To go on, add -e confirm=yes
          when: has_data and not confirm | default(false) | bool
        - name: Send the backup
          ansible.builtin.copy: { src: "{{ restore_path }}", dest: "{{ restored }}", mode: "600" }
          when: is_front
          diff: false
        - ansible.builtin.include_tasks: put-back.yaml
          vars:
            backup: "{{ restored }}"
        - name: Note that it has been restored
          ansible.builtin.command: mv {{ restored }} {{ restored }}.done
          when: is_front

# Only a run that was cut off leaves the link at another release, and then the backup has been made.
- name: Stop all nodes and back up, before a format moves
  when: raised | length > 0
  block:
    - name: Stop every node
      ansible.builtin.systemd: { name: livetiming, state: stopped }
    - name: Back up the data as this release leaves it
      ansible.builtin.shell: >-
        [ "$(readlink /opt/livetiming/current)" != {{ releases }}/{{ deployed.release }} ] ||
        /usr/local/bin/livetiming-backup last-of-{{ deployed.release }}
      when: is_front
      register: kept
      ignore_errors: true
    - when: hostvars[front].kept is failed
      block:
        - name: Start the nodes again
          ansible.builtin.systemd: { name: livetiming, state: started }
          when: was | length > 0
        - name: Give up
          ansible.builtin.fail: { msg: "The backup failed, so nothing was deployed." }

- ansible.builtin.include_tasks: put-back.yaml
  vars:
    backup: "{{ backups }}/last-of-{{ target }}.tar.gz"
  when: lowered | length > 0
