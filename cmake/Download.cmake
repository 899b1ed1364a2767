# Downloads URL as FILE, and fails unless its digest is SHA256. With this, nobody needs curl.
file(DOWNLOAD "${URL}" "${FILE}" EXPECTED_HASH "SHA256=${SHA256}" TLS_VERIFY ON
     INACTIVITY_TIMEOUT 20)
