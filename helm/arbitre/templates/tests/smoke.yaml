apiVersion: v1
kind: Pod
metadata:
  name: {{ include "arbitre.fullname" . }}-test
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "arbitre.labels" (list . "test") | nindent 4 }}
  annotations:
    helm.sh/hook: test
    # The pod stays, so that `helm test --logs` can read it.
    helm.sh/hook-delete-policy: before-hook-creation
spec:
  restartPolicy: Never
  {{- include "arbitre.podBasics" . | nindent 2 }}
  {{- include "arbitre.placement" (omit .Values.AsMap "affinity") | nindent 2 }}
  containers:
    - name: smoke
      {{- include "arbitre.image" (list .Values.image .Chart.AppVersion) | nindent 6 }}
      command:
        - python
        - -c
        - | {{- .Files.Get "files/smoke.py" | nindent 10 }}
      args: ["http://{{ include "arbitre.fullname" . }}:{{ .Values.service.port }}"]
      {{- if .Values.apiKeys.existingSecret }}
      env: {{- include "arbitre.apiKeys" .Values.apiKeys | nindent 8 }}
      {{- end }}
      resources:
        requests: {cpu: 10m, memory: 32Mi}
        limits: {memory: 64Mi}
      securityContext: {{ toJson .Values.securityContext }}
