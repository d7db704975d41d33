{{- if .Values.redis.enabled }}
{{- $redis := .Values.redis }}
apiVersion: v1
kind: Service
metadata:
  name: {{ include "arbitre.redis" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "arbitre.labels" (list . "redis") | nindent 4 }}
spec:
  selector: {{- include "arbitre.selector" (list . "redis") | nindent 4 }}
  ports:
    - {name: redis, port: {{ $redis.port }}, targetPort: redis, protocol: TCP}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ include "arbitre.redis" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "arbitre.labels" (list . "redis") | nindent 4 }}
spec:
  replicas: 1
  serviceName: {{ include "arbitre.redis" . }}
  # With the default policy, a pod that a bad value keeps from starting also blocks the upgrade that would fix it.
  podManagementPolicy: Parallel
  selector:
    matchLabels: {{- include "arbitre.selector" (list . "redis") | nindent 6 }}
  template:
    metadata:
      # No version here, so that an upgrade of the server does not restart Redis.
      labels: {{- include "arbitre.selector" (list . "redis") | nindent 8 }}
      {{- with $redis.podAnnotations }}
      annotations: {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      {{- include "arbitre.podBasics" . | nindent 6 }}
      {{- include "arbitre.placement" $redis | nindent 6 }}
      containers:
        - name: redis
          {{- include "arbitre.image" (list $redis.image "") | nindent 10 }}
          command: [redis-server]
          args:
            {{- $config := dict "port" $redis.port "dir" "/data" "requirepass" "$(REDISCLI_AUTH)" "save" "" "appendonly" "yes" "appendfsync" $redis.appendfsync "maxmemory" (printf "%dmb" (int $redis.maxmemoryMiB)) "maxmemory-policy" "noeviction" }}
            {{- range $name, $value := $redis.config }}
            {{- if hasKey $config $name }}{{ fail (printf "redis.config has %s, which the chart sets." $name) }}{{ end }}
            {{- $_ := set $config $name $value }}
            {{- end }}
            {{- range $name, $value := $config }}
            - --{{ $name }}
            - {{ include "arbitre.text" $value | quote }}
            {{- end }}
          env:
            - name: REDISCLI_AUTH
              {{- include "arbitre.redisPassword" . | nindent 14 }}
          ports:
            - {name: redis, containerPort: {{ $redis.port }}, protocol: TCP}
          # PING fails while the log is being loaded, which must hold back traffic and not restart the pod.
          readinessProbe:
            exec:
              command: [redis-cli, -e, -p, "{{ $redis.port }}", ping]
            periodSeconds: 3
            timeoutSeconds: 3
          livenessProbe:
            tcpSocket: {port: redis}
            periodSeconds: 10
            failureThreshold: 6
          resources: {{ toJson $redis.resources }}
          securityContext: {{ toJson .Values.securityContext }}
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - {name: data, mountPath: /data}
  {{- if $redis.persistence.enabled }}
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        {{- with $redis.persistence.storageClass }}
        storageClassName: {{ quote . }}
        {{- end }}
        resources:
          requests: {storage: {{ $redis.persistence.size }}}
  {{- else }}
      volumes:
        - {name: data, emptyDir: {}}
  {{- end }}
{{- end }}
