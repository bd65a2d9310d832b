"""The referee inside a browser. resources/web/offline/ holds its other half."""
