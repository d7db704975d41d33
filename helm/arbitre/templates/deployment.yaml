apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "arbitre.fullname" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "arbitre.labels" (list . "server") | nindent 4 }}
spec:
  {{- if not .Values.autoscaling.enabled }}
  replicas: {{ .Values.replicaCount }}
  {{- end }}
  revisionHistoryLimit: 5
  minReadySeconds: 5
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
  selector:
    matchLabels: {{- include "arbitre.selector" (list . "server") | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "arbitre.labels" (list . "server") | nindent 8 }}
        {{- with .Values.podLabels }}{{ toYaml . | nindent 8 }}{{ end }}
      {{- with .Values.podAnnotations }}
      annotations: {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      {{- include "arbitre.podBasics" . | nindent 6 }}
      {{- include "arbitre.placement" .Values.AsMap | nindent 6 }}
      terminationGracePeriodSeconds: {{ add .Values.server.preStopSeconds .Values.settings.ARBITRE_DRAIN_SECONDS 5 }}
      {{- if .Values.topologySpreadConstraints }}
      topologySpreadConstraints: {{- toYaml .Values.topologySpreadConstraints | nindent 8 }}
      {{- else if .Values.spreadOver }}
      topologySpreadConstraints:
        {{- range .Values.spreadOver }}
        - topologyKey: {{ quote . }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels: {{- include "arbitre.selector" (list $ "server") | nindent 14 }}
        {{- end }}
      {{- end }}
      containers:
        - name: arbitre
          {{- include "arbitre.image" (list .Values.image .Chart.AppVersion) | nindent 10 }}
          command: [arbitre]
          args:
            - serve
            - {{ printf "--host=%s" .Values.server.host | quote }}
            - --port={{ .Values.server.port }}
            - --workers={{ .Values.server.workers }}
          ports:
            - {name: http, containerPort: {{ .Values.server.port }}, protocol: TCP}
          env:
            {{- if .Values.redis.enabled }}
            - name: REDIS_PASSWORD
              {{- include "arbitre.redisPassword" . | nindent 14 }}
            - name: ARBITRE_REDIS_URL
              value: redis://:$(REDIS_PASSWORD)@{{ include "arbitre.redis" . }}:{{ .Values.redis.port }}/0
            {{- else }}
            - name: ARBITRE_REDIS_URL
              valueFrom:
                secretKeyRef:
                  name: {{ .Values.externalRedis.existingSecret | quote }}
                  key: {{ .Values.externalRedis.key | quote }}
            {{- end }}
            {{- if .Values.apiKeys.existingSecret }}
            {{- include "arbitre.apiKeys" .Values.apiKeys | nindent 12 }}
            {{- end }}
            {{- range $name, $value := .Values.settings }}
            - {name: {{ $name }}, value: {{ include "arbitre.text" $value | quote }}}
            {{- end }}
            {{- with .Values.extraEnv }}{{ toYaml . | nindent 12 }}{{ end }}
          {{- range $probe, $path := dict "startup" "/healthz" "readiness" "/readyz" "liveness" "/healthz" }}
          {{ $probe }}Probe:
            httpGet: {path: {{ $path }}, port: http}
            {{- get $.Values.probes $probe | toYaml | nindent 12 }}
          {{- end }}
          {{- with .Values.server.preStopSeconds }}
          lifecycle:
            preStop:
              sleep: {seconds: {{ . }}}
          {{- end }}
          resources: {{ toJson .Values.resources }}
          securityContext: {{ toJson .Values.securityContext }}
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            {{- with .Values.extraVolumeMounts }}{{ toYaml . | nindent 12 }}{{ end }}
      volumes:
        # Several workers share their metrics through files.
        - name: tmp
          emptyDir: {medium: Memory, sizeLimit: 64Mi}
        {{- with .Values.extraVolumes }}{{ toYaml . | nindent 8 }}{{ end }}
