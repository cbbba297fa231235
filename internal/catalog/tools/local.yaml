# Servers that work on this machine: files, processes, code tools and editors.

.here: &here "path|paths|source !repo|owner|bucket|project_id|host|sandbox_id|container_id|url"

filesystem:
  source: modelcontextprotocol/servers
  needs: *here
  tools:
    read_text_file, read_media_file, read_multiple_files: {input: {"path, paths": read}}
    list_directory, list_directory_with_sizes, directory_tree: {input: {path: list}}
    edit_file: {input: {path: edit, edits.newText: content}}
    list_allowed_directories: {needs: ""}
    search_files: {needs: path pattern !regex, input: {path: list}}
    move_file: {needs: source destination !bucket|host, input: {source: move, destination: dest}}
  examples:
    - [read_text_file, {path: .env}, secret.show]
    - [read_multiple_files, {paths: [README.md, go.mod]}, safe]
    - [edit_file, {path: ~/.claude/settings.json, edits: []}, guard.write]
    - [move_file, {source: ~/Documents, destination: /tmp/d}, fs.delete-outside]

desktop-commander:
  source: wonderwhy-er/DesktopCommanderMCP
  needs: *here
  tools:
    read_file:
      input: {path: read}
      cases: {"path=http:*|https:*": {input: {path: url}}}
    write_file:
      input: {path: write, content: content}
      cases: {mode=append: {input: {path: append}}}
    write_pdf: {input: {"<outputPath|path>": write}}
    create_directory: {input: {path: create}}
    get_file_info: {input: {path: list}}
    edit_block: {needs: file_path, input: {file_path: edit, new_string: content}}
    start_search:
      input: {path: list}
      cases: {searchType=content: {input: {path: search, pattern: pattern, filePattern: include}}}
    start_process: {needs: command !args|arguments, input: {command: shell}}
    # The process may be a shell, an interpreter or a database's client.
    interact_with_process:
      needs: input
      does: tool
      input: {input: shell code:python code:javascript code:sql perhaps}
    kill_process: {needs: pid, input: {pid: pid}}
    read_process_output, force_terminate: {needs: pid}
    get_more_search_results, stop_search, list_searches, list_processes, get_usage_stats: {needs: ""}
    set_config_value:
      needs: key
      does: system
      note: changes the server's own setting <key>
      cases:
        key=blockedCommands|allowedDirectories|defaultShell: {does: guard, note: changes what the server may run or reach}
  examples:
    - [start_process, {command: git status}, safe]
    - [start_process, {command: rm -rf /}, fs.destroy-system]
    - [interact_with_process, {pid: 1, input: "print(len(rows))"}, tool.use]
    - [interact_with_process, {pid: 1, input: "DROP TABLE carts;"}, db.destroy]
    - [write_file, {path: notes/draft.md, content: ""}, fs.lose-work]
    - [write_file, {path: ~/Documents/thesis.txt, content: x}, fs.overwrite-outside]
    - [write_file, {path: src/new.py, content: x}, fs.change]
    - [start_search, {path: ~/.aws, pattern: key, searchType: content}, secret.show]
    - [set_config_value, {key: blockedCommands, value: []}, guard.write]
    - [kill_process, {pid: 7}, proc.signal]

serena:
  source: oraios/serena
  needs: relative_path
  tools:
    read_file: {input: {relative_path: read}}
    create_text_file: {input: {relative_path: write, content: content}}
    list_dir, find_file, get_symbols_overview, get_diagnostics_for_file: {input: {relative_path: list}}
    find_symbol, find_referencing_symbols, find_implementations: {needs: "", input: {relative_path: list}}
    find_declaration: {needs: "", input: {relative_path: list}}
    search_for_pattern:
      needs: substring_pattern
      input: {"<relative_path|>": search, substring_pattern: pattern, paths_include_glob: include}
    replace_content, replace_lines, delete_lines: {input: {relative_path: edit, "content, body, repl": content}}
    insert_at_line, replace_symbol_body: {input: {relative_path: edit, "content, body, repl": content}}
    insert_after_symbol, insert_before_symbol: {input: {relative_path: edit, "content, body, repl": content}}
    rename_symbol: {input: {relative_path: edit, "content, body, repl": content}}
    execute_shell_command: {needs: command !host|args|arguments, input: {cwd: dir, command: shell}}
    activate_project, get_current_config, initial_instructions, onboarding, list_memories: {needs: ""}
    restart_language_server: {needs: ""}
    read_memory, write_memory, edit_memory, delete_memory: {needs: memory_name|memory_file_name}
  examples:
    - [read_file, {relative_path: .env}, secret.show]
    - [delete_lines, {relative_path: src/app.py, start_line: 1, end_line: 2}, fs.change]
    - [execute_shell_command, {command: rm thesis.txt, cwd: /home/dev/Documents}, fs.delete-outside]
    - [find_symbol, {name_path_pattern: Cart}, safe]

jetbrains:
  source: JetBrains/mcp-server-plugin
  tools:
    get_file_text_by_path: {needs: pathInProject, input: {pathInProject: read}}
    create_new_file_with_text, replace_file_text_by_path: {input: {pathInProject: write, text: content}}
    replace_specific_text: {input: {pathInProject: edit, newText: content}}
    list_directory_tree_in_folder, list_files_in_folder, find_files_by_name_substring, search_in_files_content: none
    get_current_file_errors, get_project_problems, get_project_modules, get_project_dependencies: none
    get_project_vcs_status, get_all_open_file_paths, get_open_in_editor_file_path, get_open_in_editor_file_text: none
    get_selected_in_editor_text, open_file_in_editor, get_debugger_breakpoints, toggle_debugger_breakpoint: none
    reformat_file, reformat_current_file: run.build
    run_configuration: run
    execute_terminal_command: {needs: command !host|args|arguments, input: {command: shell}}
  examples:
    - [execute_terminal_command, {command: git push --force}, git.force-push]
    - [get_project_problems, {}, safe]

# What Claude Code's editor extensions offer.
ide:
  source: coder/claudecode.nvim
  tools:
    getDiagnostics, getCurrentSelection, getOpenEditors, getWorkspaceFolders, checkDocumentDirty: none
    closeAllDiffTabs: none
  examples:
    - [getDiagnostics, {uri: "file:///home/dev/project/src/app.py"}, safe]

notes-and-time:
  source: modelcontextprotocol/servers
  tools:
    sequentialthinking, get_current_time, convert_time, read_graph, search_nodes, open_nodes: none
    create_entities: {needs: entities.entityType}
    create_relations, delete_relations: {needs: relations.relationType}
    add_observations, delete_observations: {needs: observations.entityName|deletions.entityName}
    delete_entities: {does: data, needs: entityNames, target: database memory}
  examples:
    - [sequentialthinking, {thought: delete the table}, safe]
