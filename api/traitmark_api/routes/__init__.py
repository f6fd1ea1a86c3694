"""One module per resource. A route checks the key's role, calls traitmark.services and sets the response headers.

The OpenAPI operation id is public, and FastAPI derives it from the route's `name`, which defaults to the function name.
"""
