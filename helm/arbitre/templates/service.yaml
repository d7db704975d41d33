apiVersion: v1
kind: Service
metadata:
  name: {{ include "arbitre.fullname" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "arbitre.labels" (list . "server") | nindent 4 }}
  {{- with .Values.service.annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  type: {{ .Values.service.type }}
  selector: {{- include "arbitre.selector" (list . "server") | nindent 4 }}
  ports:
    - name: http
      port: {{ .Values.service.port }}
      targetPort: http
      protocol: TCP
      appProtocol: {{ .Values.service.appProtocol | quote }}
