"""What cuDNN 7 and 8 and CUDA 12 have, and the newest versions have not."""
