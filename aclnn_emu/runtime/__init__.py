"""The ACL runtime: what libascendcl.so exports."""
