"""What every page shares: access, middleware, caching, limits, errors and the live stream."""
