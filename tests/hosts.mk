# The package in other engines, loaders and hosts.
