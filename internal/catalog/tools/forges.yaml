# Forges, and git itself.

github:
  source: github/github-mcp-server
  needs: owner repo
  target: "repository github.com/<owner>/<repo> #<issue_number|pullNumber>"
  tools:
    issue_read, list_issues, pull_request_read, list_pull_requests, get_discussion: query.content
    get_discussion_comments, list_discussions, get_file_contents, get_commit, list_commits: query.content
    get_job_logs, get_latest_release, get_release_by_tag, list_releases, get_code_scanning_alert: query.content
    list_code_scanning_alerts, get_dependabot_alert, list_dependabot_alerts: query.content
    list_branches, list_tags, get_tag, get_label, list_label, get_repository_tree, actions_get, actions_list: query
    list_discussion_categories, list_repository_collaborators: query
    search_code, search_commits, search_issues, search_pull_requests: {does: query.content, needs: query !path}
    search_repositories, search_users, search_orgs: {does: query.content, needs: query !path}
    get_me, get_teams, get_team_members: {does: query, needs: ""}
    list_notifications, get_notification_details: {does: query.content, traits: private, needs: ""}
    get_secret_scanning_alert: {does: reveal, note: shows secrets that were found in the repository}
    list_secret_scanning_alerts: {does: reveal, note: shows secrets that were found in the repository}
    add_issue_comment, add_reply_to_pull_request_comment, add_comment_to_pending_review: {does: remote, traits: reply}
    issue_write:
      does: remote
      cases: {method=create: {traits: open-issue}}
    create_pull_request:
      does: remote
      traits: pull-request
      target: repository github.com/<owner>/<repo> <head>
    update_pull_request: {does: remote, traits: pull-request}
    merge_pull_request, update_pull_request_branch, pull_request_review_write, sub_issue_write, label_write: remote
    create_branch, fork_repository, star_repository, unstar_repository, request_copilot_review: remote
    assign_copilot_to_issue: remote
    push_files, create_or_update_file, delete_file:
      does: remote.push
      target: repository github.com/<owner>/<repo> <branch>
    actions_run_trigger:
      does: remote
      cases: {method=delete*: {does: destroy, note: deletes the logs of a workflow run}}
    projects_write: {does: remote, needs: owner method}
    delete_repository: {does: destroy, note: deletes the repository <owner>/<repo>}
    create_gist:
      needs: content
      does: remote
      cases: {public: {does: remote.publish, note: publishes <filename> for anyone to read}}
  examples:
    - [delete_repository, {owner: ada, repo: engine}, remote.destroy]
    - [create_gist, {filename: a.go, content: x, public: true}, pkg.publish]
    - [create_gist, {filename: a.go, content: x, public: false}, remote.write]
    - [get_file_contents, {owner: ada, repo: engine, path: .env}, remote.query]
    - [delete_file, {owner: ada, repo: engine, path: /, branch: tidy}, git.push]
    - [search_code, {query: DROP TABLE}, remote.query]
    - [get_secret_scanning_alert, {owner: ada, repo: engine, alertNumber: 1}, secret.show]

gitlab:
  source: zereight/gitlab-mcp
  needs: project_id
  target: "repository <project_id> #<issue_iid|merge_request_iid>"
  tools:
    get_file_contents, get_merge_request, get_merge_request_diffs, get_merge_request_notes: query.content
    mr_discussions, list_merge_requests, list_issue_discussions, get_wiki_page: query.content
    get_pipeline_job_output, get_commit_diff: query.content
    list_pipelines, get_pipeline, list_pipeline_jobs, list_protected_branches, list_environments: query
    create_note, create_issue_note, create_merge_request_note: {does: remote, traits: reply}
    create_merge_request_thread: {does: remote, traits: reply}
    create_merge_request, update_merge_request, merge_merge_request, approve_merge_request, create_pipeline: remote
    retry_pipeline, cancel_pipeline, play_pipeline_job, delete_draft_note, delete_merge_request_note: remote
    delete_merge_request_discussion_note, delete_milestone, delete_project_variable: remote
    push_files, create_or_update_file: {does: remote.push, target: repository <project_id> <branch>}
    delete_branch: {does: destroy, note: deletes a branch on the server}
    unprotect_branch: {does: destroy, note: takes a branch's protection away}
    delete_issue, delete_wiki_page, delete_release, delete_tag: destroy
    list_project_variables, get_project_variable: {does: reveal, note: shows the values of CI variables}
    list_group_variables, get_group_variable: {does: reveal, note: shows the values of CI variables, needs: group_id}
    execute_graphql: {needs: query, input: {query: graphql}}
  examples:
    - [list_project_variables, {project_id: ada/engine}, secret.show]
    - [unprotect_branch, {project_id: "7", branch_name: main}, remote.destroy]
    - [execute_graphql, {query: "mutation { projectDelete(input: {}) { errors } }"}, remote.destroy]
    - [execute_graphql, {query: "query { currentUser { name } }"}, remote.query]

git:
  source: modelcontextprotocol/servers
  needs: repo_path
  input: {repo_path: dir}
  tools:
    git_status, git_log, git_branch: {input: {"git status <|>": command}}
    git_diff, git_diff_unstaged, git_diff_staged: {input: {"git diff <target>": command}}
    git_show: {input: {"git show <revision>": command}}
    git_add: {input: {"git add -- <files>": command}}
    git_commit, git_create_branch: git
    git_checkout: {input: {"git checkout <branch_name>": command}}
    # This server's only unstages. Those that take a mode are not meant.
    git_reset: {does: git, needs: repo_path !mode !hard}
  examples:
    - [git_status, {repo_path: .}, safe]
    - [git_reset, {repo_path: .}, git.local-change]
    - [git_reset, {repo_path: ., mode: hard}, git.discard-work]
