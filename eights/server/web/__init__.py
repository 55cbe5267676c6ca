"""The way in from a browser. Only this folder imports websockets."""
