"""The HTTP and WebSocket server: tables, seats and live updates."""
