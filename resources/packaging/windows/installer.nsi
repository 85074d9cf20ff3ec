; Installs Tidemark for one user, with no administrator. make-packages defines VERSION, STAGE, KIB and OUTPUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tidemark"
Name Tidemark
OutFile "${OUTPUT}"
BrandingText "Tidemark ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Tidemark"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Tidemark
VIAddVersionKey /LANG=0 FileDescription "Tidemark installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Tidemark project"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinMessages.nsh
!include WordFunc.nsh

!define MUI_ICON tidemark.ico
!define MUI_UNICON tidemark.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP welcome.bmp
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE Tidemark
!define MUI_LANGDLL_INFO "Language / 语言"
!define MUI_WELCOMEPAGE_TEXT "$(welcome)"
!define MUI_FINISHPAGE_TEXT "$(finished)"
!define MUI_FINISHPAGE_TEXT_LARGE
!define MUI_FINISHPAGE_RUN "$INSTDIR\tidemark-console.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(dataIsKept)"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_COMPONENTS
!define MUI_PAGE_CUSTOMFUNCTION_PRE skipIfInstalled
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_RESERVEFILE_LANGDLL
!include installer_texts.nsh

Var serviceWasRunning
; What the two functions below give
Var isOwnService
Var userPath

!macro sharedFunctions un
; The user's service may run another copy of Tidemark, such as a portable one.
Function ${un}lookForService
    UserInfo::GetName
    Pop $0
    ReadRegStr $0 HKLM "SYSTEM\CurrentControlSet\Services\Tidemark-$0" ImagePath
    StrLen $1 '"$INSTDIR\tidemark.exe"'
    StrCpy $0 $0 $1
    StrCpy $isOwnService no
    ${If} $0 == '"$INSTDIR\tidemark.exe"'
        StrCpy $isOwnService yes
    ${EndIf}
FunctionEnd

; Sets the error flag where PATH is too long for an installer's strings, since writing it back would cut it short.
Function ${un}readPath
    StrCpy $2 0
    System::Call 'advapi32::RegGetValueW(p 0x80000001, w "Environment", w "Path", i 0x1000FFFF, p 0, p 0, *i 0 r2)'
    ReadRegStr $userPath HKCU Environment Path
    StrLen $1 ";;;$INSTDIR"
    IntOp $2 $2 / 2
    IntOp $2 $2 + $1
    ClearErrors
    ${If} $2 >= ${NSIS_MAX_STRLEN}
        SetErrors
    ${EndIf}
FunctionEnd

Function ${un}writePath
    WriteRegExpandStr HKCU Environment Path $userPath
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 STR:Environment /TIMEOUT=2000
FunctionEnd

Function ${un}stopService
    Call ${un}lookForService
    ${If} $isOwnService == yes
        nsExec::Exec '"$INSTDIR\tidemark.exe" service status'
        Pop $0
        ${If} $0 == 0
            StrCpy $serviceWasRunning yes
        ${EndIf}
        nsExec::Exec '"$INSTDIR\tidemark.exe" service stop'
        Pop $0
    ${EndIf}
FunctionEnd

Function ${un}resumeService
    ${If} $serviceWasRunning == yes
        nsExec::Exec '"$INSTDIR\tidemark.exe" service start'
        Pop $0
        ${If} $0 != 0
            MessageBox MB_OK|MB_ICONEXCLAMATION "$(serviceDidNotStart)" /SD IDOK
            SetErrorLevel 3
        ${EndIf}
    ${EndIf}
FunctionEnd

; Both programs keep this library open. Nothing is changed while one runs, so that no half of two versions is left.
Function ${un}waitUntilUnused
    StrCpy $3 0
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        IntOp $3 $3 + 1
        ${If} $3 < 10
            Sleep 500
            ${Continue}
        ${EndIf}
        ; Nobody may be there to answer.
        Call ${un}resumeService
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(isRunning)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 4
            Abort
        ${EndIf}
        Call ${un}stopService
        StrCpy $3 0
    ${Loop}
FunctionEnd
!macroend
!insertmacro sharedFunctions ""
!insertmacro sharedFunctions un.

Function .onInit
    !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Function skipIfInstalled
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
    ${AndIf} ${FileExists} "$INSTDIR\uninstall.exe"
        Abort
    ${EndIf}
FunctionEnd

Section Tidemark
    SectionIn RO
    ; The service and PATH would go on using the first copy.
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $0 != ""
    ${AndIf} $0 != $INSTDIR
    ${AndIf} ${FileExists} "$0\uninstall.exe"
        MessageBox MB_OK|MB_ICONSTOP "$(isElsewhere)" /SD IDOK
        SetErrorLevel 5
        Abort
    ${EndIf}

    ClearErrors
    CreateDirectory $INSTDIR
    GetTempFileName $0 $INSTDIR
    ${If} ${Errors}
        MessageBox MB_OK|MB_ICONSTOP "$(folderIsReadOnly)" /SD IDOK
        Abort
    ${EndIf}
    Delete $0

    Call stopService
    Call waitUntilUnused
    ; Only the version that is there knows all of its files.
    ${If} ${FileExists} "$INSTDIR\tidemark.exe"
    ${AndIf} ${FileExists} "$INSTDIR\uninstall.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S /UPGRADE _?=$INSTDIR'
    ${EndIf}
    SetOutPath $INSTDIR
    File /r "${STAGE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Tidemark.lnk" "$INSTDIR\tidemark-console.exe"

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Tidemark
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\tidemark-console.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Tidemark project"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${KIB}
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    Call resumeService
SectionEnd

Section "$(addToPath)"
    Call readPath
    ${If} ${Errors}
        MessageBox MB_OK|MB_ICONINFORMATION "$(pathIsTooLong)" /SD IDOK
        Return
    ${EndIf}
    ${WordReplace} ";$userPath;" ";$INSTDIR;" ";" "+" $0
    ${If} $userPath == ""
        StrCpy $userPath $INSTDIR
    ${ElseIf} $0 == ";$userPath;"
        StrCpy $userPath "$userPath;$INSTDIR"
    ${EndIf}
    Call writePath
SectionEnd

Section "$(desktopShortcut)"
    CreateShortcut "$DESKTOP\Tidemark.lnk" "$INSTDIR\tidemark-console.exe"
SectionEnd

Function un.removeFiles
    !include "${STAGE}/../removals.nsh"
FunctionEnd

Function un.removeService
    Call un.lookForService
    ${If} $isOwnService == yes
        nsExec::Exec '"$INSTDIR\tidemark.exe" service remove'
        Pop $0
        ${If} $0 != 0
            MessageBox MB_OK|MB_ICONSTOP "$(serviceWasNotRemoved)" /SD IDOK
            Call un.resumeService
            Abort
        ${EndIf}
    ${EndIf}
FunctionEnd

Section Uninstall
    ClearErrors
    ${GetOptions} $CMDLINE /UPGRADE $0
    ${IfNot} ${Errors}
        Call un.removeFiles
        Return
    ${EndIf}

    Call un.stopService
    Call un.waitUntilUnused
    Call un.removeService
    Call un.removeFiles
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Tidemark.lnk"
    Delete "$DESKTOP\Tidemark.lnk"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"

    Call un.readPath
    ${IfNot} ${Errors}
        ${WordReplace} ";$userPath;" ";$INSTDIR;" ";" "+" $0
        ${If} $0 != ";$userPath;"
            StrCpy $userPath $0 -1 1
            Call un.writePath
        ${EndIf}
    ${EndIf}
SectionEnd
