"""Several ranks, as threads or processes: how they meet, exchange data, and learn what is wrong."""
