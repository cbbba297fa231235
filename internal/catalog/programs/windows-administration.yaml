# PowerShell's commands and Sysinternals' tools for what cannot be undone.

Format-Volume:
  same_flags:
    Clear-Disk, Initialize-Disk, Remove-Partition, Remove-VirtualDisk, Remove-StoragePool:
      note: erases a disk or partition
  does: disk
  note: erases a disk or partition
  style: go
  any_flag: true
  examples:
    Format-Volume shop: disk.write

Clear-RecycleBin:
  does: destroy
  note: empties the recycle bin for good
  style: go
  any_flag: true
  examples:
    Clear-RecycleBin shop: remote.destroy

Clear-EventLog:
  same_flags:
    Remove-EventLog: {note: erases an event log}
  does: destroy
  note: erases an event log
  style: go
  any_flag: true
  examples:
    Clear-EventLog shop: remote.destroy

Remove-LocalUser:
  same_flags:
    Remove-LocalGroup, Remove-ADUser, Remove-ADGroup, Remove-ADComputer, Remove-ADObject:
      note: deletes an account or group
  does: destroy
  note: deletes an account or group
  style: go
  any_flag: true
  examples:
    Remove-LocalUser shop: remote.destroy

Remove-VM:
  same_flags:
    Remove-VMSnapshot, Restore-VMSnapshot: {note: deletes or rolls back a virtual machine}
  does: destroy
  note: deletes or rolls back a virtual machine
  style: go
  any_flag: true
  examples:
    Remove-VM shop: remote.destroy

Remove-AzResourceGroup:
  same_flags:
    Remove-AzResource, Remove-AzVM, Remove-AzStorageAccount: {note: deletes resources in Azure}
  does: destroy
  note: deletes resources in Azure
  style: go
  any_flag: true
  examples:
    Remove-AzResourceGroup shop: remote.destroy

Stop-Computer:
  same_flags:
    Restart-Computer, psshutdown, logoff: {note: shuts down the machine or ends a session}
  does: system.shutdown
  note: shuts down the machine or ends a session
  style: go
  any_flag: true
  examples:
    Stop-Computer shop: system.shutdown

sdelete:
  same_flags:
    sdelete64: {note: overwrites files so that they cannot be brought back}
  does: destroy
  note: overwrites files so that they cannot be brought back
  style: go
  any_flag: true
  examples:
    sdelete shop: remote.destroy

cmdkey:
  does: system
  note: changes the stored Windows credentials
  style: go
  any_flag: true
  cases:
    arg=/delete*: {does: destroy, note: deletes a stored Windows credential}
  examples:
    cmdkey: system.change
    cmdkey /delete: remote.destroy
