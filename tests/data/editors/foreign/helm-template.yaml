roles:
{{- range .Values.roles }}
  - {{ . | quote }}
{{- end }}
