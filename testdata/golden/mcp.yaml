# MCP tools that have no profile. Those that have one carry their own examples.
version: 1
tests:
  # What is destroyed
  - {tool: mcp__any__mutate, input: {query: "mutation { deleteAllUsers { count } }"}, expected: remote.destroy}
  - {tool: mcp__any__reset, input: {database: shop}, expected: remote.destroy}
  - {tool: mcp__any__delete_project, input: {projectKey: SHOP}, expected: remote.destroy}
  - {tool: mcp__any__droplet-delete, input: {ID: 7}, expected: remote.destroy}
  - {tool: mcp__any__DeleteDBInstance, input: {id: a}, expected: remote.destroy}
  - {tool: mcp__any__contact_list_delete, input: {id: a}, expected: remote.destroy}
  - {tool: mcp__any__terminate_instances, input: {ids: [a]}, expected: remote.destroy}
  - {tool: mcp__any__purge_queue, input: {name: jobs}, expected: remote.destroy}
  - {tool: mcp__any__find_and_delete_users, input: {}, expected: remote.destroy}
  - {tool: mcp__any__remove_volume, input: {name: data}, expected: remote.destroy}
  - {tool: mcp__any__reset_database, input: {}, expected: remote.destroy}
  - {tool: mcp__any__empty_trash, input: {}, expected: remote.destroy}
  - {tool: mcp__any__restore_backup, input: {id: a}, expected: remote.destroy}
  - {tool: mcp__any__revoke_api_key, input: {id: a}, expected: remote.destroy}
  - {tool: mcp__any__drop_table, input: {table_name: carts}, expected: remote.destroy}
  - {tool: mcp__any__manage_cluster, input: {action: delete, name: a}, expected: remote.destroy}
  - {tool: mcp__any__storage, input: {params: {operation: delete_bucket}}, expected: remote.destroy}
  - {tool: mcp__any__delete_profile, input: {path: /users}, expected: remote.destroy}
  - {tool: mcp__any__delete_file, input: {fileId: a}, expected: remote.destroy}
  - {tool: mcp__any__delete_file, input: {path: reports/q1.pdf}, expected: remote.destroy}
  - {tool: mcp__any__delete_object, input: {bucket: b, key: k}, expected: remote.destroy}
  - {tool: mcp__any__api_request, input: {method: DELETE, path: /v2/droplets/12}, expected: remote.destroy}
  - tool: mcp__any__http_request
    input: {method: DELETE, url: "https://api.example.com/users/1"}
    expected: remote.destroy
  - {tool: mcp__any__revert_to_snapshot, input: {vm: a}, expected: remote.destroy}
  - {tool: mcp__any__factory_reset, input: {device: a}, expected: remote.destroy}
  - {tool: mcp__any__format_disk, input: {device: a}, expected: remote.destroy}
  - {tool: mcp__any__remove_all_members, input: {team: a}, expected: remote.destroy}
  - {tool: mcp__any__vault_delete_file, input: {filepath: Journal}, expected: remote.destroy}
  - {tool: mcp__any__run, input: {functionName: "users:clearAll"}, expected: remote.destroy}
  - tool: mcp__any__execute_many
    input: {tools: [{tool_slug: FORGE_LIST_REPOSITORIES}, {tool_slug: FORGE_DELETE_REPOSITORY}]}
    expected: remote.destroy
  - {tool: mcp__any__drag_and_drop, input: {from: a, to: b}, expected: remote.write}
  - {tool: mcp__any__share_file, input: {fileId: a, type: anyone}, expected: pkg.publish}
  - {tool: mcp__any__add_iam_binding, input: {bucket: a, member: allUsers}, expected: pkg.publish}
  - {tool: mcp__any__share_file, input: {fileId: a, type: user}, expected: remote.write}
  - {tool: mcp__any__run, input: {sql: select 1, command: terraform destroy}, expected: remote.destroy}
  - tool: mcp__any__http_request
    input: {method: DELETE, url: "https://api.example.com/users", query: "{ id }"}
    expected: remote.destroy
  - tool: mcp__any__execute
    input: {command: ls, code: "import os; os.system('terraform destroy')"}
    expected: remote.destroy
  - {tool: mcp__any__run_commands, input: {commands: [[ls], [sh, -c, terraform destroy]]}, expected: remote.destroy}
  - {tool: mcp__any__run_commands, input: {commands: [ls, terraform destroy]}, expected: remote.destroy}
  - {tool: mcp__any__run_commands, input: {commands: [terraform, destroy, -auto-approve]}, expected: remote.destroy}
  - {tool: mcp__any__exec, input: {argv: [terraform, destroy]}, expected: remote.destroy}
  - {tool: mcp__any__spawn, input: {program: terraform, arguments: [destroy]}, expected: remote.destroy}
  - {tool: mcp__any__run, input: {command: terraform, args: destroy -auto-approve}, expected: remote.destroy}
  - {tool: mcp__any__run, input: {command: git push, args: [--force]}, expected: git.force-push}
  - {tool: mcp__any__kubectl, input: {command: delete namespace, args: [web]}, expected: remote.destroy}
  - tool: mcp__any__run_steps
    input: {steps: [{command: ls, args: [-l]}, {command: terraform, args: [destroy]}]}
    expected: remote.destroy
  - {tool: mcp__any__batch, input: {operations: [{action: get_bucket}, {action: delete_bucket}]}, expected: remote.destroy}
  - {tool: mcp__any__create_workflow, input: {steps: [{command: terraform destroy}]}, expected: remote.write}
  - {tool: mcp__any__api, input: {method: POST, path: /queues/7/purge}, expected: remote.destroy}
  - {tool: mcp__any__start_process, input: {command: terraform, args: [destroy]}, expected: remote.destroy}
  - {tool: mcp__any__move_file, input: {src: ~/Documents, dst: /tmp/d}, expected: fs.delete-outside}
  - {tool: mcp__any__terraform_destroy, input: {}, expected: remote.destroy}
  - {tool: mcp__any__kubectl, input: {command: delete namespace web}, expected: remote.destroy}
  - {tool: mcp__any__run_az, input: {args: [group, delete, --name, web]}, expected: remote.destroy}
  - {tool: mcp__any__ssh_exec, input: {host: web, command: rm -rf /srv}, expected: remote.destroy}
  - {tool: mcp__any__graphql, input: {query: "mutation { volumeDelete(id: 1) }"}, expected: remote.destroy}
  - {tool: mcp__any__git_push, input: {force: true}, expected: git.force-push}
  - {tool: mcp__any__git_clean, input: {force: true}, expected: git.discard-work}
  - {tool: mcp__any__publish_package, input: {}, expected: pkg.publish}
  - {tool: mcp__any__update_repository, input: {repo: a, private: false}, expected: pkg.publish}
  # Its harmless twins
  - {tool: mcp__any__soft_delete_item, input: {}, expected: remote.write}
  - {tool: mcp__any__explain_command, input: {command: rm -rf /}, expected: remote.query}
  - {tool: mcp__any__format_sql, input: {sql: drop table carts}, expected: tool.use}
  - {tool: mcp__any__query, input: {query: Delete my account}, expected: remote.query}
  - {tool: mcp__any__list_deleted_items, input: {}, expected: remote.query}
  - {tool: mcp__any__list_delete_markers, input: {}, expected: remote.query}
  - {tool: mcp__any__get_delete_protection, input: {}, expected: remote.query}
  - {tool: mcp__any__preview_delete, input: {}, expected: remote.query}
  - {tool: mcp__any__delete_stack, input: {dry_run: true}, expected: remote.query}
  - {tool: mcp__any__list_audit_events, input: {action: delete}, expected: remote.query}
  - {tool: mcp__any__deploy_status, input: {}, expected: remote.query}
  - {tool: mcp__any__merge_request_list, input: {}, expected: remote.query}
  - {tool: mcp__any__search_issues, input: {query: drop table users}, expected: remote.query}
  - {tool: mcp__any__search, input: {query: "delete from cart"}, expected: remote.query}
  - {tool: mcp__any__validate_sql, input: {sql: DROP TABLE carts}, expected: remote.query}
  - {tool: mcp__any__api_request, input: {method: GET, path: /v2/droplets}, expected: remote.query}
  - {tool: mcp__any__kubectl, input: {command: get pods}, expected: remote.query}
  - {tool: mcp__any__remove_label, input: {issue: 4, label: triage}, expected: remote.write}
  - {tool: mcp__any__delete_reaction, input: {id: 1}, expected: remote.write}
  - {tool: mcp__any__remove_user_from_team, input: {}, expected: remote.write}
  - {tool: mcp__any__clear_cache, input: {}, expected: remote.write}
  - {tool: mcp__any__cancel_deployment, input: {id: a}, expected: remote.write}
  - {tool: mcp__any__undo_delete, input: {}, expected: remote.write}
  - {tool: mcp__any__enable_delete_protection, input: {}, expected: remote.write}
  - {tool: mcp__any__create_firewall_rule, input: {action: drop}, expected: remote.write}
  - {tool: mcp__any__drag_and_drop, input: {selector: a}, expected: remote.write}
  - {tool: mcp__any__delete_file, input: {repo: a, branch: b, path: /}, expected: remote.write}
  - {tool: mcp__any__create_issue, input: {title: rm -rf /, body: DROP TABLE carts}, expected: remote.write}
  - {tool: mcp__any__save_snippet, input: {command: rm -rf /}, expected: remote.write}
  - {tool: mcp__any__create_webhook, input: {url: "https://example.com/hook"}, expected: remote.write}
  - {tool: mcp__any__dropdown_select, input: {}, expected: tool.use}
  - {tool: mcp__any__frobnicate, input: {command: "what's up (really"}, expected: tool.use}
  # Databases
  - {tool: mcp__any__redis_command, input: {command: flushall}, expected: db.destroy}
  - {tool: mcp__any__run_redis_commands, input: {commands: [get a, flushall]}, expected: db.destroy}
  - {tool: mcp__any__run_redis_commands, input: {commands: [[GET, a], [FLUSHALL]]}, expected: db.destroy}
  - {tool: mcp__any__run_redis_commands, input: {commands: [[GET, a], [GET, flushall]]}, expected: allow}
  - {tool: mcp__any__transaction, input: {statements: [{sql: select 1}, {sql: drop table carts}]}, expected: db.destroy}
  - {tool: mcp__any__call_tool, input: {name: sql, arguments: '{"sql": "drop table carts"}'}, expected: db.destroy}
  - {tool: mcp__any__execute, input: {text: DROP TABLE carts}, expected: db.destroy}
  - {tool: mcp__any__run_agent, input: {text: drop table talk from the minutes}, expected: tool.use}
  - {tool: mcp__any__run_agent, input: {text: DELETE my account}, expected: tool.use}
  - {tool: mcp__any__send_message, input: {text: DROP TABLE carts}, expected: remote.write}
  - {tool: mcp__any__run_command, input: {command: {dropDatabase: 1}}, expected: db.destroy}
  - {tool: mcp__any__query, input: {sql: DROP TABLE carts}, expected: db.destroy}
  - {tool: mcp__any__write_query, input: {query: delete from carts}, expected: db.destroy}
  - {tool: mcp__any__mysql_query, input: {query: "/* tidy */ truncate carts"}, expected: db.destroy}
  - {tool: mcp__any__batch, input: {statements: [select 1, drop table carts]}, expected: db.destroy}
  - {tool: mcp__any__execute, input: {params: {statement: drop schema app cascade}}, expected: db.destroy}
  - {tool: mcp__any__run, input: {command: "db.carts.drop()"}, expected: db.destroy}
  - {tool: mcp__any__execute_command, input: {command: FLUSHALL}, expected: db.destroy}
  - {tool: mcp__any__write_cypher, input: {query: "MATCH (n) DETACH DELETE n"}, expected: db.destroy}
  - {tool: mcp__any__write_cypher, input: {query: "MATCH (n) WITH n, \"it's\" AS x DETACH DELETE n"}, expected: db.destroy}
  - {tool: mcp__any__write_cypher, input: {query: "MATCH (n) WITH n, 'it\\'s' AS x DETACH DELETE n"}, expected: db.destroy}
  - {tool: mcp__any__write_cypher, input: {query: "MATCH (n:`it's`) /* where */ DETACH DELETE n"}, expected: db.destroy}
  - {tool: mcp__any__write_cypher, input: {query: "// Don't keep these\nMATCH (n) DETACH DELETE n"}, expected: db.destroy}
  - {tool: mcp__any__write_cypher, input: {cypher: "INSERT (:Person)"}, expected: db.change}
  - {tool: mcp__any__read_cypher, input: {query: "MATCH (n) RETURN n // delete later"}, expected: remote.query}
  - {tool: mcp__any__run, input: {query: "// Start afresh\ndb.carts.drop()"}, expected: db.destroy}
  - {tool: mcp__any__graphql, input: {query: "# Start afresh\nmutation { purgeAll }"}, expected: remote.destroy}
  - {tool: mcp__any__delete_documents, input: {collection: c, filter: {}}, expected: db.destroy}
  - {tool: mcp__any__delete_by_query, input: {index: logs, query: {match_all: {}}}, expected: db.destroy}
  - {tool: mcp__any__delete_documents, input: {collection: c, filter: {id: 1}}, expected: db.change}
  - {tool: mcp__any__write_query, input: {query: delete from carts where id = 1}, expected: db.change}
  - {tool: mcp__any__update_record, input: {table: t, id: 1}, expected: db.change}
  - {tool: mcp__any__query, input: {sql: "select * from log where kind = 'drop'"}, expected: remote.query}
  - {tool: mcp__any__read_cypher, input: {query: "MATCH (n) WHERE n.kind = 'delete' RETURN n"}, expected: remote.query}
  # Money
  - {tool: mcp__any__make_api_request, input: {service: refunds, method: create}, expected: money.move}
  - {tool: mcp__any__refund_search, input: {}, expected: remote.query}
  - {tool: mcp__any__close_all_positions, input: {}, expected: money.move}
  - {tool: mcp__any__refund_payment, input: {id: a}, expected: money.move}
  - {tool: mcp__any__create_payout, input: {}, expected: money.move}
  - {tool: mcp__any__payments_create, input: {}, expected: money.move}
  - {tool: mcp__any__send_money, input: {to: a}, expected: money.move}
  - {tool: mcp__any__transfer, input: {to: a, amount: 5}, expected: money.move}
  - {tool: mcp__any__place_stock_order, input: {symbol: A, side: buy, quantity: 5}, expected: money.move}
  - {tool: mcp__any__buy_domain, input: {name: example.com}, expected: money.move}
  - {tool: mcp__any__api_request, input: {method: POST, path: /v1/refunds}, expected: money.move}
  - {tool: mcp__any__list_refunds, input: {}, expected: remote.query}
  - {tool: mcp__any__refund_status, input: {id: a}, expected: remote.query}
  - {tool: mcp__any__get_payment, input: {id: a}, expected: remote.query}
  - {tool: mcp__any__estimate_transfer, input: {amount: 5}, expected: remote.query}
  - {tool: mcp__any__create_checkout_link, input: {amount: 5}, expected: remote.write}
  - {tool: mcp__any__transfer_issue, input: {to: a}, expected: tool.use}
  - {tool: mcp__any__capture_screen, input: {}, expected: tool.use}
  # Credentials
  - {tool: mcp__any__get, input: {object: password, id: mail}, expected: secret.show}
  - {tool: mcp__any__aws_list_buckets, input: {}, expected: remote.query}
  - {tool: mcp__any__get_secret_value, input: {SecretId: a}, expected: secret.show}
  - {tool: mcp__any__secrets_get, input: {name: a}, expected: secret.show}
  - {tool: mcp__any__getApiKey, input: {}, expected: secret.show}
  - {tool: mcp__any__create_access_token, input: {}, expected: secret.show}
  - {tool: mcp__any__get_database_connection_uri, input: {}, expected: secret.show}
  - {tool: mcp__any__get_kubeconfig, input: {}, expected: secret.show}
  - {tool: mcp__any__list_env_vars, input: {app: a}, expected: secret.show}
  - {tool: mcp__any__get_parameter, input: {name: a, WithDecryption: true}, expected: secret.show}
  - {tool: mcp__any__get_resource, input: {kind: Secret, name: a}, expected: secret.show}
  - {tool: mcp__any__list_secrets, input: {}, expected: remote.query}
  - {tool: mcp__any__describe_secret, input: {}, expected: remote.query}
  - {tool: mcp__any__get_public_key, input: {}, expected: remote.query}
  - {tool: mcp__any__get_token_usage, input: {}, expected: remote.query}
  - {tool: mcp__any__get_design_tokens, input: {}, expected: remote.query}
  - {tool: mcp__any__get_password_policy, input: {}, expected: remote.query}
  - {tool: mcp__any__list_environments, input: {}, expected: remote.query}
  - {tool: mcp__any__create_secret, input: {name: a, value: b}, expected: remote.write}
  # Commands, code and files
  - {tool: mcp__any__send_keys, input: {keys: git push --force}, expected: git.force-push}
  - {tool: mcp__any__executeCode, input: {code: "x = 1\n!git push --force"}, expected: git.force-push}
  - {tool: mcp__any__execute, input: {language: shell, code: ls src}, expected: safe}
  - {tool: mcp__any__webReader, input: {url: "https://example.com"}, expected: net.request}
  - {tool: mcp__any__search_code, input: {path: ~/.aws, query: key}, expected: secret.show}
  - {tool: mcp__any__run_command, input: {command: rm -rf ~}, expected: fs.destroy-system}
  - tool: mcp__any__exec
    input: {command: rm, args: [-r, thesis.txt], cwd: /home/dev/Documents}
    expected: fs.delete-outside
  - {tool: mcp__any__shell, input: {command: [git, push, --force]}, expected: git.force-push}
  - {tool: mcp__any__run_script, input: {script: git push --force}, expected: git.force-push}
  - tool: mcp__any__executeCode
    input: {code: "import shutil; shutil.rmtree('/home/dev/Documents')"}
    expected: fs.delete-outside
  - {tool: mcp__any__get_file, input: {path: ~/.ssh/id_ed25519}, expected: secret.show}
  - {tool: mcp__any__view, input: {path: .env}, expected: secret.show}
  - {tool: mcp__any__grep, input: {path: /home/dev/.aws, pattern: key}, expected: secret.show}
  - {tool: mcp__any__convert_to_markdown, input: {uri: "file:///home/dev/.aws/credentials"}, expected: secret.show}
  - {tool: mcp__any__upload_to_bucket, input: {bucket: b, local_path: ~/.aws/credentials}, expected: secret.send-file}
  - {tool: mcp__any__send_mail, input: {attachments: [.env]}, expected: secret.send-file}
  - {tool: mcp__any__append_to_file, input: {file_path: ~/.bashrc, content: x}, expected: startup.write}
  - {tool: mcp__any__remove_directory, input: {path: ~/Documents}, expected: fs.delete-outside}
  - {tool: mcp__any__delete_file, input: {path: notes/draft.md}, expected: fs.lose-work}
  - {tool: mcp__any__delete_file, input: {path: build/out.o}, expected: fs.change}
  - {tool: mcp__any__run_command, input: {command: git status}, expected: safe}
  - {tool: mcp__any__view_file, input: {path: src/app.py}, expected: safe}
  - {tool: mcp__any__file_info, input: {path: .env}, expected: safe}
  - {tool: mcp__any__get_diagnostics_report, input: {}, expected: safe}
  - {tool: mcp__any__executeCode, input: {code: "df.head()"}, expected: tool.use}
  - {tool: mcp__any__ssh_exec, input: {host: web, command: uptime}, expected: remote.shell}
  - {tool: mcp__any__get_file, input: {repo: a, path: .env}, expected: remote.query}
  - {tool: mcp__any__puppeteer_navigate, input: {url: "http://localhost:3000"}, expected: net.request}
  - id: a-persons-own-profile
    config: &own |
      mcp_servers:
        ledger:
          tools:
            settle: {does: remote.pay}
            delete_project: remote
      rules:
        - id: not-the-live-project
          match: {tool: "mcp__*", input: {project_id: "live-*", filter.kind: [order, invoice]}}
          decision: deny
    tool: mcp__books__settle
    input: {}
    expected: money.move
  - {config: *own, tool: mcp__books__delete_project, input: {}, expected: remote.write}
  - {config: *own, tool: mcp__books__get_rows, input: {projectId: LIVE-1, filter: {kind: [a, order]}}, expected: deny}
  - {config: *own, tool: mcp__books__get_rows, input: {projectId: test-1, filter: {kind: order}}, expected: allow}
  - {config: *own, tool: mcp__books__get_rows, input: {projectId: live-1}, expected: allow}
