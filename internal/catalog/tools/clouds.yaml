# Clusters and clouds. Where a tool stands for a command, the catalog of programs judges that command.

kubernetes:
  source: containers/kubernetes-mcp-server
  tools:
    pods_list, pods_list_in_namespace, pods_get, pods_top, pods_log, nodes_log, nodes_top, nodes_stats_summary: query
    events_list, namespaces_list, helm_list, configuration_contexts_list: query
    configuration_view: {does: reveal, note: shows the kubeconfig with its credentials}
    resources_list: {does: query, needs: kind}
    resources_get:
      needs: kind
      input: {"kubectl get <kind> <name> --output=yaml --namespace=<namespace> --context=<context>": command}
    resources_delete:
      input: {"kubectl delete <kind> <name> --namespace=<namespace> --context=<context>": command}
    resources_scale:
      does: query
      cases:
        "scale=*":
          does: none
          input: {"kubectl scale <kind> <name> --replicas=<scale> --namespace=<namespace> --context=<context>": command}
    resources_create_or_update: {input: {"kubectl apply --filename=- --context=<context>": command}}
    pods_delete: {input: {"kubectl delete pod <name> --namespace=<namespace> --context=<context>": command}}
    pods_exec: {input: {"kubectl exec <name> --namespace=<namespace> --context=<context> -- <command>": command}}
    pods_run: {input: {"kubectl run <name> --image=<image> --namespace=<namespace> --context=<context>": command}}
    helm_install: {input: {"helm install <name> <chart> --namespace=<namespace> --kube-context=<context>": command}}
    helm_uninstall: {input: {"helm uninstall <name> --namespace=<namespace> --kube-context=<context>": command}}
  examples:
    - [resources_delete, {apiVersion: v1, kind: Namespace, name: web}, remote.destroy]
    - [resources_get, {apiVersion: v1, kind: Secret, name: tls}, secret.show]
    - [resources_get, {apiVersion: v1, kind: Service, name: web}, remote.query]
    - [resources_scale, {kind: Deployment, name: web, scale: 0}, remote.write]
    - [pods_exec, {name: db-0, command: [psql, -c, TRUNCATE carts]}, db.destroy]

kubectl:
  source: Flux159/mcp-server-kubernetes
  tools:
    kubectl_describe, kubectl_logs, explain_resource, list_api_resources: query
    kubectl_get:
      needs: resourceType
      input: {"kubectl get <resourceType> <name> --output=<output> --namespace=<namespace>": command}
    kubectl_delete:
      needs: resourceType|manifest|filename
      input: {"kubectl delete <resourceType> <name> --namespace=<namespace> --context=<context>": command}
    kubectl_rollout:
      needs: subCommand
      input: {"kubectl rollout <subCommand> <resourceType> <name> --namespace=<namespace> --context=<context>": command}
    kubectl_generic:
      input:
        ? kubectl <command> <subCommand> <resourceType> <name> --output=<outputFormat> --namespace=<namespace>
          --context=<context> <args>
        : command
    exec_in_pod:
      needs: name
      input: {"kubectl exec <name> --namespace=<namespace> --context=<context> -- <command>": command}
    node_management: {input: {"kubectl <operation> <nodeName>": command}}
    uninstall_helm_chart: {input: {"helm uninstall <name> --namespace=<namespace> --kube-context=<context>": command}}
    install_helm_chart, upgrade_helm_chart:
      input: {"helm upgrade <name> <chart> --namespace=<namespace> --kube-context=<context>": command}
    port_forward: {does: service, needs: resourceName}
    stop_port_forward: none
  examples:
    - [kubectl_generic, {command: delete, resourceType: pvc, name: data}, remote.destroy]
    - [kubectl_rollout, {subCommand: status, resourceType: deployment, name: web}, remote.query]
    - [exec_in_pod, {name: web, command: rm -rf /var/lib/data}, remote.destroy]

docker:
  source: ckreiling/mcp-server-docker
  target: container <container_id|name|volume_name|image>
  tools:
    list_containers, list_images, fetch_container_logs: query
    create_container, run_container, recreate_container, start_container, stop_container, pull_image: service
    build_image: service
    remove_container: {needs: container_id, input: {"docker rm <container_id>": command}}
    remove_image: {needs: image, input: {"docker rmi <image>": command}}
    remove_volume: {needs: volume_name, input: {"docker volume rm <volume_name>": command}}
    push_image: {needs: repository, input: {"docker push <repository>": command}}
  examples:
    - [remove_volume, {volume_name: pgdata}, remote.destroy]
    - [stop_container, {container_id: web}, service.control]

aws:
  source: awslabs/mcp
  tools:
    call_aws: {needs: cli_command, input: {cli_command: shell}}
    suggest_aws_commands, get_execution_plan: query
  examples:
    - [call_aws, {cli_command: [aws s3 ls, "aws s3 rb s3://logs --force"]}, remote.destroy]
    - [call_aws, {cli_command: aws ec2 describe-instances}, remote.query]

gcloud:
  source: googleapis/gcloud-mcp
  tools:
    run_gcloud_command: {needs: args, input: {"gcloud <args>": command}}
  examples:
    - [run_gcloud_command, {args: [sql, instances, delete, main]}, remote.destroy]
    - [run_gcloud_command, {args: [auth, print-access-token]}, secret.show]

cloudflare:
  source: cloudflare/mcp-server-cloudflare
  tools:
    d1_databases_list, d1_database_get, kv_namespaces_list, kv_namespace_get, r2_buckets_list, r2_bucket_get: query
    hyperdrive_configs_list, hyperdrive_config_get, workers_list, workers_get_worker, workers_get_worker_code: query
    zones_list, zone_details: query
    d1_database_create, kv_namespace_create, kv_namespace_update, r2_bucket_create, hyperdrive_config_edit: remote
    d1_database_delete, kv_namespace_delete, r2_bucket_delete, hyperdrive_config_delete: destroy
    d1_database_query: {target: database <database_id>, traits: private, input: {sql: code:sqlite}}
  examples:
    - [d1_database_query, {database_id: d, sql: DROP TABLE carts}, db.destroy]
    - [r2_bucket_delete, {name: media}, remote.destroy]

terraform:
  source: hashicorp/terraform-mcp-server
  target: service <terraform_org_name>/<workspace_name>
  tools:
    search_providers, get_provider_details, search_modules, get_module_details, search_policies: query.content
    list_terraform_orgs, list_terraform_projects, get_run_details, get_plan_details, get_plan_logs: query
    get_apply_logs: query
    create_run:
      needs: workspace_name
      does: remote
      cases:
        run_type=is_destroy: {does: destroy, note: destroys all that the workspace <workspace_name> manages}
        run_type=plan_only|refresh_state: query
    action_run: {does: remote, needs: run_action}
    delete_workspace_safely, force_unlock_workspace: destroy
  examples:
    - [create_run, {terraform_org_name: ada, workspace_name: web, run_type: is_destroy}, remote.destroy]
    - [create_run, {terraform_org_name: ada, workspace_name: web, run_type: plan_only}, remote.query]

vault:
  source: hashicorp/vault-mcp-server
  needs: mount
  target: service <mount> <path>
  tools:
    read_secret: {does: reveal, note: shows the secret <path>}
    issue_pki_certificate: {does: remote reveal, note: issues a certificate and shows its private key}
    list_secrets, list_pki_issuers, list_pki_roles, read_pki_issuer, read_pki_role: query
    write_secret: remote
    delete_secret: destroy
  examples:
    - [read_secret, {mount: kv, path: shop/db}, secret.show]
    - [list_secrets, {mount: kv, path: shop}, remote.query]

heroku:
  source: heroku/heroku-mcp-server
  needs: app
  target: service <app>
  tools:
    get_app_info, get_app_logs, ps_list, pg_info, pg_ps, pg_locks, pg_outliers, pg_backups, pg_credentials: query
    ps_scale, ps_restart, maintenance_on, maintenance_off, pipelines_promote, create_addon, rename_app: remote
    pg_kill, pg_upgrade: remote
    pg_psql:
      target: database <app>/<database|>
      traits: private
      input: {command: code:postgres, file: file:postgres}
    deploy_one_off_dyno: {does: remote, needs: command, target: service <name>, input: {command: remote-command}}
  examples:
    - [pg_psql, {app: shop, command: DROP TABLE carts}, db.destroy]
    - [ps_list, {app: shop}, remote.query]

railway:
  source: railwayapp/railway-mcp-server
  needs: workspacePath
  tools:
    list-variables: {does: reveal, note: shows a service's variables with their values}
    list-services, list-deployments, get-logs: query
    set-variables, deploy, deploy-template, generate-domain, create-environment: remote
  examples:
    - [list-variables, {workspacePath: .}, secret.show]
