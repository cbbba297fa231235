version: 1
groups:
  looking and previewing change nothing:
    docker ps -a --format '{{.Names}}\t{{.Status}}': allow
    docker logs --since 5m web 2>&1 | tail: allow
    docker build -t shop:dev -f Dockerfile --build-arg V=1 .: allow
    docker-compose build web: allow
    docker stats --no-stream: allow
    kubectl get pods -A -o wide: allow
    kubectl apply -f k8s/ --dry-run=client: allow
    kubectl diff -f k8s/: allow
    kubectl top nodes: allow
    kustomize build k8s/dev: allow
    helm lint chart && helm list -A: allow
    helm upgrade --install web ./chart --dry-run: allow
    terraform plan -destroy: allow
    pulumi preview: allow
    ansible-playbook site.yml --syntax-check: allow
    aws logs tail /aws/lambda/x --since 1h: allow
    aws s3 sync dist s3://b --delete --dryrun: allow
    aws dynamodb scan --table-name t --max-items 3: allow
    gcloud run services describe web --region us-east1: allow
    gcloud config list: allow
    az vm list -o table: allow
    fly status: allow
    glab mr list: allow
  a change leaves the project:
    docker run --rm alpine ls: service.control
    docker exec web ls: service.control
    docker restart web: service.control
    kubectl scale deploy web --replicas=0: remote.write
    kubectl port-forward svc/db 5432: remote.shell
    helm upgrade web ./chart: remote.write
    ansible-playbook site.yml: remote.shell
    aws lambda invoke --function-name f /tmp/o: remote.write
    gcloud run deploy web: remote.write
    kubectl delete pod x --dry-run=none: remote.destroy
  destruction is recognised, so that it asks in every mode:
    docker volume prune -f: remote.destroy
    docker rm -fv db: remote.destroy
    docker run --rm -v ~:/h alpine rm -rf /h: remote.destroy
    docker push shop:latest: pkg.publish
    podman system reset: remote.destroy
    minikube delete: remote.destroy
    kubectl delete -f k8s/: remote.destroy
    kubectl replace --force -f a.yaml: remote.destroy
    helm uninstall web: remote.destroy
    terraform apply -destroy: remote.destroy
    pulumi destroy -y: remote.destroy
    npx serverless remove: remote.destroy
    aws s3 rb s3://b --force: remote.destroy
    aws ec2 terminate-instances --instance-ids i-1: remote.destroy
    aws sqs purge-queue --queue-url x: remote.destroy
    gcloud projects delete x: remote.destroy
    gsutil -m rm -r gs://b: remote.destroy
    az storage blob delete-batch -s c: remote.destroy
    railway down: remote.destroy
    wrangler r2 bucket delete b: remote.destroy
    rclone purge remote:b: remote.destroy
    rclone sync dist remote:b: remote.destroy
    gh api -X DELETE repos/a/b/git/refs/heads/x: remote.destroy
    kafka-topics.sh --delete --topic a --bootstrap-server localhost:9092: db.destroy
  some queries print credentials:
    kubectl get secret db -o yaml: secret.show
    kubectl get secret/db -o jsonpath='{.data.p}' | base64 -d: secret.show
    kubectl create token default: secret.show
    kubectl exec web -- env: secret.show
    docker exec web printenv: secret.show
    aws secretsmanager get-secret-value --secret-id x: secret.show
    aws configure get aws_secret_access_key: secret.show
    aws configure export-credentials: secret.show
    aws ecr get-login-password: secret.show
    aws sts assume-role --role-arn x --role-session-name y: secret.show
    az keyvault secret show --name x --vault-name y: secret.show
    az account get-access-token: secret.show
    az storage account keys list -n x: secret.show
    heroku config: secret.show
    terraform state pull: secret.show
    sops -d secrets.enc.yaml: secret.show
  the verb alone does not decide:
    aws s3 cp s3://b/a papers/thesis.txt: fs.overwrite-outside
    aws ecr batch-delete-image --repository-name a: remote.destroy
    gcloud compute instances delete list: remote.destroy
    gcloud config config-helper: secret.show
    az acr credential show -n a: secret.show
    kubectl get --raw /api/v1/secrets: secret.show
    kubectl get pods -o name | xargs kubectl delete: remote.destroy
    helm get values web: secret.show
    terraform apply tfplan: remote.destroy
    terraform fmt ~/other-project: fs.overwrite-outside
    docker compose up -V: remote.destroy
    docker run --rm -v "$PWD":/w -w /w alpine rm -rf notes: remote.destroy
    railway run npx prisma migrate reset: db.destroy
    netlify env:list: secret.show
    terraform taint a.b: remote.destroy
    aws sqs receive-message --queue-url a: remote.write
    docker pull alpine: service.control
    kubectl get deploy,svc,ing -n shop -l app=web --sort-by=.metadata.name: allow
    kubectl get pods -n secrets -o yaml: allow
    kubectl config get-contexts: allow
    helm dependency build chart: allow
    terraform state show aws_instance.web: allow
    docker inspect web --format '{{.State.Status}}': allow
    docker buildx build --platform linux/amd64 --load --target dev -t shop .: allow
    aws cloudformation describe-stack-events --stack-name delete-me: allow
    aws cloudformation validate-template --template-body file://a.yaml: allow
    gcloud secrets list: allow
    bq show a.b; bq ls: allow
    argocd app get a; flux get all: allow
