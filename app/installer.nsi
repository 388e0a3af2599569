; The Windows installer. It writes only below the user's own folders, and never touches designs or settings.
; app/pack.py gives VERSION, FOLDER, ICON and OUT.
Unicode true
; As Debian's NSIS has. Its Wine runs no 32-bit program.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
SetCompressorDictSize 32

!include LogicLib.nsh
!include MUI2.nsh
!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\printkit"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\printkit-studio.exe"
!define MUI_FINISHPAGE_TEXT "$(Installed)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DesignsStay)"

Name "printkit"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\printkit"
BrandingText "printkit ${VERSION}"

!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German

LangString Installed ${LANG_ENGLISH} "printkit is now in the Start menu. It opens in your browser, and needs no internet."
LangString Installed ${LANG_GERMAN} "printkit steht jetzt im Startmenü. Es öffnet sich in deinem Browser und braucht kein Internet."
LangString DesignsStay ${LANG_ENGLISH} "printkit will be removed. Your designs stay in the folder printkit among your documents."
LangString DesignsStay ${LANG_GERMAN} "printkit wird entfernt. Deine Entwürfe bleiben im Ordner printkit bei deinen Dokumenten."
LangString Running ${LANG_ENGLISH} "printkit is still running. Open it from the Start menu, click Quit, and then try again."
LangString Running ${LANG_GERMAN} "printkit läuft noch. Öffne es über das Startmenü, klicke auf „Beenden“ und versuch es dann noch einmal."

; A program that is running cannot be opened for writing.
!macro WaitUntilEnded PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
      Abort
    ${EndIf}
  ${Loop}
!macroend

; By name, since the user may have put files of her own beside ours.
!macro RemoveProgram
  !insertmacro WaitUntilEnded printkit-studio.exe
  !insertmacro WaitUntilEnded printkit.exe
  Delete "$INSTDIR\printkit-studio.exe"
  Delete "$INSTDIR\printkit.exe"
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  ; The folder that the studio, and with it a browser, starts in. Ours could then not be removed.
  SetOutPath "$PROFILE"
  CreateShortcut "$SMPROGRAMS\printkit.lnk" "$INSTDIR\printkit-studio.exe"
  WriteRegStr HKCU "${LISTED}" DisplayName "printkit"
  WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTED}" DisplayIcon "$INSTDIR\printkit-studio.exe"
  WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTED}" NoModify 1
  WriteRegDWORD HKCU "${LISTED}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\printkit.lnk"
  DeleteRegKey HKCU "${LISTED}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
