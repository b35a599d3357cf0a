public class FinalMenu{
public static void Menu(){
for(;;){
Heading.h();
int n=Validator.num("# of rings, max 100000 (0=quit)>",0,100000);
if(n==0){System.out.println("THANK YOU FOR PLAYING");System.exit(0);}
FleaProject.go(n);
}}
}
