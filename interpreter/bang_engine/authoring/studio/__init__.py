"""The methods of schema/studio.schema.json, as plain code that a server or a worker can call."""
