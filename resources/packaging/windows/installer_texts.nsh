!macro text name english chinese
    LangString ${name} ${LANG_ENGLISH} `${english}`
    LangString ${name} ${LANG_SIMPCHINESE} `${chinese}`
!macroend

!insertmacro text welcome \
    "This installs Tidemark ${VERSION} for you alone, and needs no administrator.$\r$\n$\r$\nIf Tidemark is installed \
    already, it is upgraded. Your workspaces and secrets are kept.$\r$\n$\r$\nThe licences of the bundled libraries, \
    and how to get their source, are in the installed folder named licences." \
    "即将为当前用户安装 Tidemark ${VERSION}，无需管理员权限。$\r$\n$\r$\n如果已经安装过，将原地升级，工作区和密钥都会保留。\
    $\r$\n$\r$\n附带程序库的许可证及源代码的获取方法，见安装目录下的 licences 文件夹。"
!insertmacro text finished \
    "Tidemark is installed.$\r$\n$\r$\nTo run schedules while nobody is signed in, choose Windows service in the \
    console's workspace menu." \
    "Tidemark 已安装完毕。$\r$\n$\r$\n如需在无人登录时也按调度运行，请在控制台的工作区菜单中选择“Windows 服务”。"
!insertmacro text addToPath "Add the tidemark command to PATH" "把 tidemark 命令加入 PATH"
!insertmacro text desktopShortcut "Desktop shortcut" "桌面快捷方式"
!insertmacro text pathIsTooLong \
    "Your PATH is too long to be changed safely, so it was left as it is. Add this folder to it yourself:$\r$\n$INSTDIR" \
    "PATH 太长，无法安全修改，因此保持原样。请手动把以下文件夹加入 PATH：$\r$\n$INSTDIR"
!insertmacro text folderIsReadOnly \
    "You cannot write to $INSTDIR. Start the installer again, and choose a folder of your own." \
    "没有写入 $INSTDIR 的权限。请重新运行安装程序，选择自己有权限的文件夹。"
!insertmacro text isElsewhere \
    "Tidemark is installed in $0. To move it, uninstall it first. Your workspaces and secrets are kept." \
    "Tidemark 已安装在 $0。要更换位置，请先卸载；工作区和密钥都会保留。"
!insertmacro text isRunning \
    "Tidemark is still running. Quit the console, also from its tray icon, and stop any tidemark command. Then retry." \
    "Tidemark 仍在运行。请退出控制台（包括托盘图标），并停止所有 tidemark 命令，然后重试。"
!insertmacro text serviceDidNotStart \
    "The Tidemark service did not start again, so no schedules are running. Run: tidemark service start" \
    "Tidemark 服务未能重新启动，调度目前没有运行。请执行：tidemark service start"
!insertmacro text serviceWasNotRemoved \
    "Nothing was removed, since the Tidemark service is still installed. Removing it needs an administrator." \
    "Tidemark 服务未能删除，因此没有卸载任何内容。删除服务需要管理员同意。"
!insertmacro text dataIsKept \
    "This removes Tidemark's programs and its service. Your workspaces, secrets and settings are kept." \
    "即将删除 Tidemark 的程序和服务。工作区、密钥和设置都会保留。"
