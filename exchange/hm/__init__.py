"""What HM adds to a campaign's file."""
