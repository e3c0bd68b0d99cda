"""The review page that `mind ui` serves. Internal, routes included."""
