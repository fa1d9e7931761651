# The routers of okd-prod. apply-routers.sh applies them.
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: "router"
  namespace: "default"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: router:default:router
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:router
subjects:
  - kind: ServiceAccount
    name: "router"
    namespace: "default"
---
apiVersion: v1
kind: Service
metadata:
  name: "router"
  namespace: "default"
  labels:
    router: "router"
  annotations:
    service.alpha.openshift.io/serving-cert-secret-name: router-certs
spec:
  selector:
    router: "router"
  ports:
    - {name: http, port: 80}
    - {name: https, port: 443}
    - {name: stats, port: 1936}
---
apiVersion: apps.openshift.io/v1
kind: DeploymentConfig
metadata:
  name: router
  namespace: default
  labels:
    router: router
spec:
  replicas: 3
  selector:
    router: router
  triggers:
  - type: ConfigChange
  strategy:
    type: Rolling
    rollingParams:
      maxSurge: 0
      maxUnavailable: 50%
  template:
    metadata:
      labels:
        router: router
    spec:
      hostNetwork: true
      serviceAccountName: router
      nodeSelector:
        node-role.kubernetes.io/infra: 'true'
      containers:
      - name: router
        image: docker.io/openshift/origin-haproxy-router:v3.11.0
        env:
        - name: DEFAULT_CERTIFICATE_DIR
          value: /etc/pki/tls/private
        - name: ROUTER_SERVICE_NAME
          value: router
        - name: ROUTER_SERVICE_NAMESPACE
          value: default
        - name: ROUTER_SERVICE_HTTP_PORT
          value: '80'
        - name: ROUTER_SERVICE_HTTPS_PORT
          value: '443'
        - name: ROUTER_SERVICE_NO_SNI_PORT
          value: '10443'
        - name: ROUTER_SERVICE_SNI_PORT
          value: '10444'
        - name: ROUTER_LISTEN_ADDR
          value: 0.0.0.0:1936
        - name: ROUTER_METRICS_TYPE
          value: haproxy
        - name: STATS_PORT
          value: '1936'
        - name: ROUTER_METRICS_TLS_CERT_FILE
          value: /etc/pki/tls/metrics/tls.crt
        - name: ROUTER_METRICS_TLS_KEY_FILE
          value: /etc/pki/tls/metrics/tls.key
        ports:
        - name: http
          containerPort: 80
          hostPort: 80
        - name: https
          containerPort: 443
          hostPort: 443
        - name: stats
          containerPort: 1936
          hostPort: 1936
        livenessProbe:
          httpGet:
            host: localhost
            path: /healthz
            port: 1936
          initialDelaySeconds: 10
        readinessProbe:
          httpGet:
            host: localhost
            path: /healthz/ready
            port: 1936
          initialDelaySeconds: 10
        resources:
          requests:
            cpu: 100m
            memory: 256Mi
        volumeMounts:
        - name: certificate
          mountPath: /etc/pki/tls/private
          readOnly: true
        - name: metrics-certificate
          mountPath: /etc/pki/tls/metrics
          readOnly: true
      volumes:
      - name: certificate
        secret:
          secretName: router-certs
      - name: metrics-certificate
        secret:
          secretName: router-certs
