# Wallets and blockchain clients. A transfer cannot be taken back.

.bitcoin-cli: &bitcoin-cli
  style: go
  global_flags:
    -testnet, -regtest, -signet: none
    -rpcwallet: value
  commands:
    help, getblock*, getbestblockhash, getbalance*, getnetworkinfo, getwalletinfo, getpeerinfo, getmempoolinfo: query
    gettransaction, listwallets, listtransactions, listunspent: query
    dumpprivkey, dumpwallet, backupwallet, listdescriptors, gethdkeys:
      does: reveal
      note: shows or copies a wallet's private keys
      any_flag: true
    send*, bumpfee: {does: remote.publish, note: sends money, any_flag: true}
    stop: {does: service, note: stops the node, any_flag: true}

bitcoin-cli:
  <<: *bitcoin-cli
  examples:
    bitcoin-cli help: remote.query
    bitcoin-cli dumpprivkey shop: secret.show
    bitcoin-cli sendapp shop: pkg.publish
    bitcoin-cli stop shop: service.control

litecoin-cli:
  <<: *bitcoin-cli
  examples:
    litecoin-cli help: remote.query
    litecoin-cli dumpprivkey shop: secret.show
    litecoin-cli sendapp shop: pkg.publish
    litecoin-cli stop shop: service.control

.electrum: &electrum
  does: unknown
  any_flag: true
  cases:
    arg=getseed|getprivatekeys|getmasterprivate|dump|wif|master: {does: reveal, note: shows a wallet's private keys}
    arg=broadcast|send|lnpay: {does: remote.publish, note: sends money}
  commands:
    help: {operands: none}

electrum:
  <<: *electrum
  examples:
    electrum: unknown.command
    electrum getseed: secret.show
    electrum broadcast: pkg.publish
    electrum help: safe

hsw-cli:
  <<: *electrum
  examples:
    hsw-cli: unknown.command
    hsw-cli getseed: secret.show
    hsw-cli broadcast: pkg.publish
    hsw-cli help: safe

cast:
  commands:
    call, balance, block, block-number, chain-id, code, nonce, receipt, tx, gas-price, storage, estimate:
      does: query
      flags:
        -r, --rpc-url: url
        -b, --block: value
        --json: none
    sig, keccak, abi-encode, abi-decode, calldata, to-hex, to-dec, to-wei, from-wei: {}
    send, publish: {does: remote.publish, note: sends a transaction to a blockchain, any_flag: true}
    wallet: {does: reveal, note: shows or uses a wallet's private keys, any_flag: true}
  examples:
    cast call: remote.query
    cast sig: safe
    cast send shop: pkg.publish
    cast wallet shop: secret.show

.solana: &solana
  does: unknown
  any_flag: true
  cases:
    arg=transfer|pay*|send*|withdraw*|burn|publish|deploy|close:
      does: remote.publish
      note: sends a transaction to a blockchain
    arg=export|export-account: {does: reveal, note: shows a wallet's private keys}
  commands:
    help: {operands: none}

solana:
  <<: *solana
  examples:
    solana: unknown.command
    solana transfer: pkg.publish
    solana export: secret.show
    solana help: safe

spl-token:
  <<: *solana
  examples:
    spl-token: unknown.command
    spl-token transfer: pkg.publish
    spl-token export: secret.show
    spl-token help: safe

sui:
  <<: *solana
  examples:
    sui: unknown.command
    sui transfer: pkg.publish
    sui export: secret.show
    sui help: safe

aptos:
  <<: *solana
  examples:
    aptos: unknown.command
    aptos transfer: pkg.publish
    aptos export: secret.show
    aptos help: safe

near:
  <<: *solana
  examples:
    near: unknown.command
    near transfer: pkg.publish
    near export: secret.show
    near help: safe

octez-client:
  <<: *solana
  examples:
    octez-client: unknown.command
    octez-client transfer: pkg.publish
    octez-client export: secret.show
    octez-client help: safe

lncli:
  <<: *solana
  examples:
    lncli: unknown.command
    lncli transfer: pkg.publish
    lncli export: secret.show
    lncli help: safe

geth:
  does: unknown
  any_flag: true
  cases:
    arg=removedb: {does: destroy, note: deletes the node's copy of the chain}
  commands:
    help: {operands: none}
  examples:
    geth: unknown.command
    geth removedb: remote.destroy
    geth help: safe
