from django.dispatch import Signal

# Sent with `user` before an account is deleted. A receiver that objects returns its reason, as a
# sentence for that user; otherwise it returns None.
deletion_requested = Signal()
