apiVersion: apps/v1
kind: Deployment
metadata:
  name: omaha-hilo
  labels: {app.kubernetes.io/name: omaha-hilo}
spec:
  # The autoscaler sets the number of replicas.
  selector:
    matchLabels: {app.kubernetes.io/name: omaha-hilo}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app.kubernetes.io/name: omaha-hilo}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8000"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false # they would add OMAHA_HILO_* variables of their own
      terminationGracePeriodSeconds: 35 # the pause below, plus the graceful timeout
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: omaha-hilo}
      containers:
        - name: omaha-hilo
          image: omaha-hilo:4.0.0 # your own build of the Dockerfile
          env:
            - {name: OMAHA_HILO_TRUST_PROXY, value: "true"}
          ports:
            - {name: http, containerPort: 8000}
          resources:
            # The CPU limit also sets the number of workers. The memory limit covers one worker
            # (200 MiB), its buffered bodies (64 MiB) and three helpers at their cap (350 MiB each).
            requests: {cpu: "1", memory: 256Mi}
            limits: {cpu: "1", memory: 1350Mi}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 1
            failureThreshold: 30
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 15
            timeoutSeconds: 10
          lifecycle:
            preStop:
              # Keep serving until the gateway has learnt that this pod is leaving.
              exec: {command: [sleep, "5"]}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
---
apiVersion: v1
kind: Service
metadata:
  name: omaha-hilo
  labels: {app.kubernetes.io/name: omaha-hilo}
spec:
  selector: {app.kubernetes.io/name: omaha-hilo}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: omaha-hilo
  labels: {app.kubernetes.io/name: omaha-hilo}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: omaha-hilo}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 60}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: omaha-hilo
  labels: {app.kubernetes.io/name: omaha-hilo}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: omaha-hilo}
