"""Each benchmark says where its problems come from and how to read them."""
