"""`libacl_cblas`: matrix products, which run as the single operator GEMM."""
